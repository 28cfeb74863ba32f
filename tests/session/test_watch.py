import json
import os
import subprocess
import sys


def test_edits_are_picked_up_and_a_broken_one_leaves_the_last_good_version(chapel):
    command = [sys.executable, "-m", "solo", "play", chapel, "--hero", "hild", "--watch", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:

        def after(old, new, action):
            chapel.write_text(chapel.read_text().replace(old, new))
            os.utime(chapel, ns=(0, chapel.stat().st_mtime_ns + 10**9))
            print(json.dumps({"choose": [action]}), file=game.stdin, flush=True)
            return "\n".join(event["text"] for event in json.loads(game.stdout.readline())["events"])

        game.stdout.readline()
        assert "You have the candle." in after("", "", "take:candle")
        assert "Black stone." in after("Grey stone.", "Black stone.", "look:altar")
        broken = after("look: Tallow.", "lok: Wax.", "look:candle")
        game.stdin.close()
    for expected in ("Did you mean `look`?", "last good version", "Tallow."):
        assert expected in broken
