"""Candidates for the next scene: a cut, time passing, or going somewhere."""

import re
from collections.abc import Iterator

from solo.language.own_world import framing
from solo.language.own_world.aims import NEAR_BY, is_going, own_words
from solo.language.reading import Candidate, Reading
from solo.language.tokens import among, plain, written
from solo.rules.effects.staging import ROLLED
from solo.world import entries
from solo.world.action import Action
from solo.world.entities import SCENERY

_NEXT_SCENE = re.compile(
    r"(?:(?:on to )?(?:the )?(?:next|new|another) scene|(?:end|close) (?:of )?(?:the |this )?scene|scene|cut|"
    r"(?:i |we )?(?:leave|move on|go on|go|set off|set out|head out|take (?:my|our) leave and go))"
)
_ROLL_A_SCENE = re.compile(r"(?:roll|give me|suggest) (?:a|the next) scene|surprise me")
_CUT = re.compile(r"(?:cut to|(?:next|new) scene|scene)[:,]? +(?=\S)", re.IGNORECASE)
_ESCORTING = among("take bring lead march escort drag carry")
_RISKY = among("climb cross sneak creep slip")  # the way of going may be a move in itself


def scenes(reading: Reading) -> Iterator[Candidate]:
    world, clause, text = reading.world, reading.clause, own_words(reading)
    said = plain(reading.words)
    if _NEXT_SCENE.fullmatch(said) or _ROLL_A_SCENE.fullmatch(said):
        yield Candidate(
            0.6 if world.fight else 0.97,
            "the next scene",
            Action("scene", key="" if _NEXT_SCENE.fullmatch(said) else ROLLED),
        )
    elif cut := _CUT.match(text):
        yield Candidate(0.99, "framing a scene", framing.framed(world, text[cut.end() :]), worded=True)
    elif (
        clause.mood != "question"
        and not clause.listener
        and '"' not in text
        and framing.days_in(text) is not None
    ):
        yield Candidate(0.99, "time passing", framing.framed(world, text), worded=True)
    elif is_going(reading) and world.fight:
        yield from (Candidate(0.7, "getting away", Action("go", key=key)) for key in world.scene.exits)
    elif is_going(reading) or _escorts(reading):
        yield from _to_a_place(reading)


def _escorts(reading: Reading) -> bool:
    """ "I take Tull to the gaol"."""
    body = reading.clause.body
    leads = reading.clause.mood == "command" and body[0].text in _ESCORTING
    return leads and any(
        reading.is_being(body[1:at]) for at, word in enumerate(body[:6]) if word.text == "to"
    )


def _to_a_place(reading: Reading) -> Iterator[Candidate]:
    world, body = reading.world, reading.clause.body
    words = reading.text[body[0].start : reading.words[-1].end]
    words = re.split(r" (?:and(?! see| find| visit)|before) ", words)[0]
    place = world.find(framing.place_in(world, re.sub(r"\b(?:back )?home\b", "to home", words)))
    # The line is told already, and serves only to say who will be there.
    sought = next(iter(entries.attending(world, words)), None)
    if place is None or place.id == world.state.place:
        if sought and entries.is_here(world, sought):
            yield Candidate(0.85, "going over to them", Action("talk", sought.id))
        elif faction := next((one for one in entries.named_in(world, words) if one.kind == "faction"), None):
            yield Candidate(0.9, "calling on a faction", Action("scene", item=faction.id))
        return
    new, own = place.id.startswith(SCENERY), written(place.name)
    if new and (own[-1].text in NEAR_BY or any(one.fit > 0.85 for one in reading.nouns.find(own))):
        return
    score = 0.54 if body[0].text in _RISKY else 0.86 if new else 0.95
    yield Candidate(score, "a place of your own", Action("scene", place.id, sought.id if sought else ""))
    if new:
        yield Candidate(score - 0.06, "or only prose", Action("narrate"))
