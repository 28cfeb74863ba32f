"""An adventure: scenes, and what may happen in them."""

from typing import Annotated

from solo.story.definitions import (
    Definition,
    Foe,
    Happening,
    Item,
    Obstacle,
    OwnAction,
    Person,
    SceneId,
    Thing,
    When,
)
from solo.story.model import Between, Id, Model, Ref
from solo.story.oracle import Stock
from solo.story.scripts import NOTHING, Script
from solo.story.text import Text

CounterId = Annotated[str, Ref("counter")]


class Exit(Model, frozen=True):
    """A way out of a scene."""

    short = "label"
    label: Annotated[Text | None, "Taking it, as the menu words it."] = None
    to: Annotated[SceneId, "The scene that it leads to, if that isn't its id."] = ""
    also: Annotated[tuple[str, ...], "Other words that a player might use for it."] = ()
    when: Annotated[When, "It is shown only while this holds."] = None
    needs: Annotated[When, "It is shown, but shut, until this holds."] = None
    shut: Annotated[Text | None, "Why it can't be taken yet."] = None
    do: Annotated[Script, "What happens on the way."] = NOTHING


class Scene(Definition, frozen=True):
    """A place and a moment."""

    kind = "scene"
    short = "say"
    title: Annotated[Text | None, "Its heading. Made from the id if left out."] = None
    say: Annotated[Script, "What the hero finds on arriving."] = NOTHING
    again: Annotated[Script, "What is said instead on a return visit."] = NOTHING
    enter: Annotated[Script, "What happens after that, on every visit."] = NOTHING
    fresh: Annotated[
        bool, "Yes, if each visit is a new place, cleared of whatever was brought to the last."
    ] = False
    figurative: Annotated[tuple[str, ...], "Words in its prose that are only figures of speech."] = ()
    people: Annotated[dict[Id, Person], "Who is here."] = {}
    foes: Annotated[dict[Id, Foe], "Who is here and hostile."] = {}
    things: Annotated[dict[Id, Thing], "What can be looked at and searched."] = {}
    obstacles: Annotated[dict[Id, Obstacle], "What is in the way."] = {}
    items: Annotated[dict[Id, Item], "What can be picked up."] = {}
    exits: Annotated[dict[Id, Exit], "The ways on, each under the id of the scene that it leads to."] = {}
    events: Annotated[dict[Id, Happening], "What happens here as soon as its condition holds."] = {}


class Lead(Model, frozen=True):
    """Something still open, for a player who is stuck."""

    short = "say"
    say: Annotated[Text, "What there is to do."]
    when: Annotated[When, "It opens when this holds. From the start, if left out."] = None
    until: Annotated[When, "It closes when this holds."] = None


class Ending(Model, frozen=True):
    """One way for the story to end."""

    short = "say"
    title: Annotated[str, "Its heading. Made from the id if left out."] = ""
    say: Annotated[Script, "The last words."] = NOTHING
    victory: Annotated[bool, "Yes, if the hero has won."] = False
    survives: Annotated[bool, "No, if the hero can't go on from it to another adventure."] = True


class Adventure(Stock, frozen=True, kw_only=True):
    """A story to play."""

    start: Annotated[SceneId, "The first scene. The first one written, if left out."] = ""
    minutes: Annotated[int, Between(0, 10_000), "About how long it takes to play."] = 0
    notes: Annotated[tuple[str, ...], "Content notes, shown before the start."] = ()
    cover: Annotated[str, "A picture for the published page: a PNG, JPEG, WebP or GIF in its folder."] = ""
    accent: Annotated[str, "The published page's colour, in quotes, such as `'#8a3b12'`."] = ""
    oracles: Annotated[tuple[Annotated[str, Ref("oracle")], ...], "Installed oracles that it draws on."] = ()
    opening: Annotated[Script, "What is said and done before the first scene."] = NOTHING
    facts: Annotated[
        dict[Id, Text], "What can become true, each with the words that remind the player of it."
    ] = {}
    counters: Annotated[dict[Id, int], "Numbers that the story keeps, each with its starting value."] = {}
    shown: Annotated[dict[CounterId, str], "Counters that the sheet shows, each with its name."] = {}
    money: Annotated[CounterId, "The counter in which prices are paid."] = ""
    improvised: Annotated[bool, "Yes, if the oracle answers whatever nobody wrote."] = False
    campaign: Annotated[bool, "Yes, if the player frames the scenes, as in Own Story."] = False
    stand_ins: Annotated[
        dict[Id, Annotated[str, Ref("table")]],
        "Tables that /tables can replace, each under the player's word for it.",
    ] = {}
    figurative: Annotated[
        tuple[str, ...], "Words anywhere in its prose that are only figures of speech."
    ] = ()
    leads: Annotated[tuple[Lead, ...], "What /leads tells a player who is stuck."] = ()
    events: Annotated[dict[Id, Happening], "What happens, anywhere, as soon as its condition holds."] = {}
    moves: Annotated[dict[Id, OwnAction], "The author's own moves, offered in every scene."] = {}
    scenes: Annotated[dict[Id, Scene], "The scenes."] = {}
    endings: Annotated[dict[Id, Ending], "The endings."] = {}
    renamed: Annotated[
        dict[Id, Id], "Ids that have changed, as `old: new`, so that older saves still open."
    ] = {}
