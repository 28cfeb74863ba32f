"""The page's replies are the terminal's, key for key."""

import json
from contextlib import closing
from random import Random

from solo.loading import finding
from solo.problems import SoloError
from solo.session import protocol
from solo.session.opening import Wishes, new_game
from solo.web import content
from tests.browser.chromium import typed_lines

# Talks to the page's worker as the page does.
LISTEN = """
Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        window.ask = (request) => new Promise((done) => {
            this.addEventListener("message", ({data}) => done(data.reply), {once: true});
            this.postMessage({request});
        }).then(({events, prompt, sheet, error, failed}) => ({events, prompt, sheet, error, failed}));
    }
};
"""
PLAY = """async ([start, lines]) => {
    const replies = [await ask({do: "start", ...start})];
    for (const line of lines) replies.push(await ask({do: "answer", line}));
    return JSON.stringify(replies);
}"""
COMMANDS = (
    "undo",
    "redo",
    "redraw",
    "oracle likely Is it far?",
    "oracle 4d6kh3",
    "sheet",
    "rules",
    "nonsense",
)
TURNS = 40


def wander(adventure, rules, seed, save):
    """A native game of choices, typed lines and commands: its lines, and its replies."""
    chance, lines, words = Random(seed), [], typed_lines()
    with closing(new_game(adventure, Wishes(rules, seed=seed), save)) as session:
        replies = [protocol.reply(session, session.game.events)]
        while len(lines) < TURNS and (prompt := session.game.prompt):
            if chance.random() < 0.15:
                answer = {"command": chance.choice(COMMANDS)}
            elif not prompt.options or (prompt.free_text and chance.random() < 0.4):
                answer = {"say": chance.choice(words)}
            else:
                answer = {"choose": [option.id for option in chance.sample(prompt.options, prompt.min)]}
            lines.append(json.dumps(answer))
            try:
                replies.append(protocol.reply(session, session.answer(**answer)))
            except SoloError as error:
                replies.append(protocol.reply(session, [], error=str(error)))
    return lines, json.loads(json.dumps(replies))


def test_every_adventure_and_ruleset_replies_as_it_does_natively(visitor, ours, tmp_path):
    player = visitor(script=LISTEN).open(ours)
    adventures, rulesets = (
        [*map(finding.identify, content.shipped(kind))] for kind in ("adventure", "ruleset")
    )
    rolls = 0
    for seed in range(max(len(adventures), len(rulesets))):
        adventure, rules = adventures[seed % len(adventures)], rulesets[seed % len(rulesets)]
        lines, native = wander(adventure, rules, seed, tmp_path / f"{seed}.solo")
        start = {"adventure": adventure, "rules": rules, "seed": str(seed)}
        replies = json.loads(player.page.evaluate(PLAY, [start, lines]))
        for line, theirs, own in zip([start, *lines], replies, native, strict=True):
            assert theirs == own, (start, line)
        rolls += sum(event["type"] == "roll" for reply in native for event in reply["events"])
    assert rolls > 10
