"""The real program, in a real pty, read off an emulated screen."""

import os
import sys
import time

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pty")

ENTER, DOWN, UP, TAB, ESCAPE = "\r", "\x1b[B", "\x1b[A", "\t", "\x1b"
READY = "Say what you do"


class Terminal:
    def __init__(self, *arguments, columns=60, **env):
        environment = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS")}
        environment |= {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | env
        command = ["-m", "solo", *map(str, arguments)]
        self.child = pexpect.spawn(
            sys.executable, command, env=environment, dimensions=(150, columns), encoding="utf-8"
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(columns, 150)
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    def see(self, *expected):
        """Waits until the screen shows these, in this order."""
        deadline = time.monotonic() + 60
        while not self._shows(expected):
            assert time.monotonic() < deadline, "\n".join(self.screen.display).rstrip()
            try:
                self.stream.feed(self.child.read_nonblocking(65536, 0.2))
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                deadline = 0
        return self

    def _shows(self, expected):
        rest = self.text
        for words in expected:
            _, found, rest = rest.partition(words)
            if not found:
                return False
        return True

    def type(self, keys, *expected):
        self.child.send(keys)
        return self.see(*expected)

    def status(self):
        self.child.expect(pexpect.EOF, timeout=60)
        self.child.close()
        return self.child.exitstatus

    def styles(self, words):
        row = next(index for index, line in enumerate(self.screen.display) if words in line)
        start = self.screen.display[row].index(words)
        return {self.screen.buffer[row][column].fg for column in range(start, start + len(words))}


def test_a_game_is_played_from_the_title_menu_to_an_ending(solo_home, chapel):
    (solo_home / "adventures").mkdir(parents=True)
    chapel.rename(solo_home / "adventures" / "chapel.yaml")
    game = Terminal().see("Which adventure?")
    game.type("chapel" + ENTER, "Under which rules?").type(ENTER, "Who are you?")
    game.type(DOWN + UP + ENTER, "Keep the name Hild").type(
        "Ansa [/] & [sic] 🎲" + ENTER, "A cold chapel.", READY
    )
    game.see("Ansa [/] & [sic] 🎲", "Wounds □□□□□", "Wren ♥♥♡", "The flood ○○○○")

    game.type("/spawn reaver" + ENTER, "You face the reaver.", READY).type(
        "/dice 5 4" + ENTER, "next dice", READY
    )
    game.type("I stab the rea" + TAB, "> I stab the reaver").type(
        ENTER, "Blood and Steel", "% to hit", "No move"
    )
    game.type(ENTER, "[5] [4]", "Choose two", "not now: It has no armour.")
    game.type("2" + ENTER, "Find the gap: It has no armour.")
    game.type(UP + ENTER, "[x] Strike hard").type("8" + ENTER, "takes 3 Harm", "You break off", READY)

    game.type(ENTER, "Arrows or a number").type("12", "12 of ").type("\x7f\x7f", "1 of ").type(
        ESCAPE, "You break off", READY
    )
    game.type("go to the mill" + ENTER, "A mill.", READY)
    game.type(UP, "A mill.", "> go to the mill").type("\x15/lea", "/leads").type("\x15", "A mill.", READY)
    game.type(ENTER, "A mill.", "Go home").type("1" + ENTER, "You go home.", "a victory", "What now?")
    game.type("leave" + ENTER, "Saved.")
    assert game.status() == 0

    again = Terminal().see("Revisit The Chapel", "New game")
    again.type("\x04")
    assert again.status() == 0


@pytest.mark.parametrize("key", ["\x03", "\x04"])
def test_control_keys_leave_cleanly(chapel, key):
    game = Terminal("play", chapel, "--hero", "hild").see(READY).type(key, "Saved.")
    assert "Traceback" not in game.text
    assert game.status() == 0


def test_nobodys_words_restyle_anything(chapel):
    chapel.write_text(
        chapel.read_text().replace("A cold chapel.", '"[red]One[/] <b>&amp; \\e[31mtwo :smile:"')
    )
    game = Terminal("play", chapel, "--hero", "hild").see("[red]One[/] <b>&amp; two :smile:", READY)
    assert game.styles("[red]One[/] <b>&amp; two") == {"default"}
    game.type("/note [/] [bold]x & <i>" + ENTER, "> /note [/] [bold]x & <i>", READY).type("\x04")
    assert game.status() == 0


def test_no_color_is_honoured(chapel):
    game = Terminal("play", chapel, "--hero", "hild", NO_COLOR="1").see(READY)
    game.type("I search the altar" + ENTER, "No move")
    assert {cell.fg for row in game.screen.buffer.values() for cell in row.values()} == {"default"}
    game.type("\x03")
    assert game.status() == 0
