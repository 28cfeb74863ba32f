"""Questions to the game. Each is answered at once with a page, and is no part of the story."""

from typing import ClassVar

from solo.actions.verb import Verb, stock
from solo.actions.verbs.trading import purse, sum_of
from solo.actions.verbs.travel import exit_label
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.story.text import capital, listed
from solo.world import entries, knowledge, routes, topics
from solo.world.action import Action
from solo.world.entities import BEINGS, carried
from solo.world.state import Entity
from solo.world.world import World

Rows = list[tuple[str, str]]


class Query(Verb):
    spelling: ClassVar[tuple[str, ...]] = ()
    takes = "nothing"
    asks: ClassVar[str] = ""  # a pattern for the whole line, in lower case and with no marks

    def rows(self, world: World, action: Action) -> Rows:
        raise NotImplementedError

    def label(self, world: World, action: Action) -> str:
        return self.name.capitalize()

    def carry_out(self, world: World, action: Action) -> None:
        rows = self.rows(world, action)
        world.turn.free = world.turn.remarked = True
        text = "\n".join(": ".join(filter(None, row)) for row in rows)
        world.tell("view", text, title="", rows=[list(row) for row in rows])


SHOW = (
    r"(?:(?:show|check|view|see|open|list|x|examine|look at|look in|look through|search|count|"
    r"review) )?(?:me )?(?:my |the |our )?"
)


class Inventory(Query):
    name = "inventory"
    asks = (
        rf"i|inv|{SHOW}inventory|{SHOW}(?:pack|bag|gear|things|items|pockets|belongings|equipment|supplies|kit)"
        r"|what (?:do (?:i|we) have|have (?:i|we) got|(?:am i|are we) (?:carrying|holding|"
        r"wearing)|is in my \w+)"
        r"(?: on me| with me| with us| left| in my \w+| right now)?|how (?:many|much) (?:supplies|"
        r"food|water) .*(?:have|left|got)"
    )

    def rows(self, world: World, action: Action) -> Rows:
        pack = listed([item.name for item in carried(world)]) or "nothing"
        supplies = world.state.hero.tracks.get("supplies", 0)
        rows = [("", f"You carry {pack}.")]
        rows += [("Supplies", str(supplies))] if "supplies" in world.rules.tracks else []
        return rows + [
            (name, str(world.state.facts.get(key, 0))) for key, name in world.story.adventure.shown.items()
        ]


class Money(Query):
    name = "money"
    asks = (
        rf"{SHOW}(?:money|purse|coins?|gold|cash)|(?:how (?:much|many)|do (?:i|we) have any|"
        r"have i (?:got )?any) (?:money|coins?|gold|cash|silver|pennies)(?: .*\b(?:i|we|left)\b.*)?"
    )

    def rows(self, world: World, action: Action) -> Rows:
        if world.story.adventure.money:
            return [("", f"You have {sum_of(world, purse(world))}.")]
        return [("", stock(world, "no-money", action))]


class Exits(Query):
    name = "exits"
    asks = (
        rf"{SHOW}(?:exits|ways out|directions|map)|(?:where|which ways?) (?:else )?can (?:i|"
        r"we) go(?: from here| now)?|what (?:exits are there|are the exits)"
    )

    def rows(self, world: World, action: Action) -> Rows:
        rows = []
        for key, way in world.scene.exits.items():
            if world.allows(way.when):
                shut = "" if world.allows(way.needs) else f" ({world.text(way.shut) or 'shut'})"
                rows.append(("Way on", exit_label(world, key) + shut))
        return rows or [("", "There is no way out of here yet.")]


class Topics(Query):
    name = "topics"
    asks = rf"t|{SHOW}topics|what (?:else )?(?:can|should|could) i (?:ask|say|talk about)(?: \w+){{0,3}}"

    def rows(self, world: World, action: Action) -> Rows:
        partner = world.state.partner
        people = [one for kind in BEINGS for one in world.here(kind)]
        rows = []
        for person in [one for one in people if one.id == partner] or people:
            labels = dict.fromkeys(
                topics.label(world, person, key) for key in topics.suggested(world, person)
            )
            rows.append((capital(person.name), " · ".join(labels) or "nothing more that you can think of"))
        return rows or [("", "There is nobody here to ask.")]


class Company(Query):
    name = "company"
    asks = (
        r"who (?:else )?(?:is|are) (?:here|around|about|with me|in (?:here|the room))|"
        r"is (?:there )?any(?:one|body) (?:else )?(?:here|around)"
    )

    def rows(self, world: World, action: Action) -> Rows:
        names = listed([one.name for kind in BEINGS for one in world.here(kind)])
        return [("", f"You are here with {names}." if names else "You are alone.")]


class Recap(Query):
    """With a `topic`, its `key` lists the facts that bear on it."""

    name = "recap"
    asks = (
        rf"{SHOW}(?:clues|notes|facts|evidence|recap|case|case file|suspects)(?: so far)?|"
        r"summari[sz]e.*|remind me what.*"
        r"|what (?:\w+ )?(?:do (?:i|we) (?:know|have)|have (?:i|we) (?:learned|learnt|found|"
        r"found out|got|discovered))"
        r"(?: so far| now| already| about the case)*|who are (?:the|my|our) suspects(?: so far| again)?"
    )

    def rows(self, world: World, action: Action) -> Rows:
        facts = knowledge.known_facts(world)
        if action.topic:
            rows = [("You know", facts[name]) for name in action.key.split() if name in facts]
            return rows or [("", stock(world, "recap-nothing", action))]
        rows = [("You know", words) for words in facts.values()] or [
            ("", "You know nothing for certain yet.")
        ]
        return rows + [("Open", lead) for lead in knowledge.leads(world)]


class Where(Query):
    """Its `key` is the scene, and its `topic` who or what was asked after."""

    name = "where"

    def rows(self, world: World, action: Action) -> Rows:
        scene = world.story.scenes.get(action.key)
        if scene is None:
            return [("", stock(world, "where-unknown", action))]
        if scene is world.scene:
            return [("", f"{capital(action.topic)}: here, with you.")]
        way = routes.route(world, scene.id)
        place = routes.title(scene)
        rows = [
            (
                "",
                f"{capital(action.topic)}: {place}."
                if action.topic.lower() != place.lower()
                else f"{place}.",
            )
        ]
        return rows + (
            [("The way", exit_label(world, way[0]))]
            if way
            else [("", "There is no way there from here just now.")]
        )


class LookUp(Query):
    """What the player's own world holds about its `target`."""

    name, spelling = "look-up", ("target",)

    def check(self, world: World, action: Action) -> Verdict:
        entity = world.state.entities.get(action.target)
        return OK if entity and entity.entry else HIDDEN

    def rows(self, world: World, action: Action) -> Rows:
        entity = world.state.entities[action.target]
        return [("", capital(entity.name)), *entry_rows(world, entity)]


def entry_rows(world: World, entity: Entity) -> Rows:
    entry = entity.entry
    assert entry
    here = [
        one.name
        for one in entries.entries(world, *entries.NAMED)
        if one.entry and one.entry.home == entity.id
    ]
    clock = entity.marks.get("progress", entity.marks.get("clock", 0))
    rows = [
        ("Is", ", ".join(filter(None, (entry.kind, entry.state)))),
        ("Note", entity.note),
        ("Asked", entry.question),
        ("Progress", f"{clock} of {entity.marks['steps']}" if "steps" in entity.marks else ""),
        ("Where", entries.whereabouts(world, entity)),
        ("Found here", listed(here)),
        ("Mood", "" if entries.is_closed(entity) else entry.mood),
        ("Wants", entry.want),
        *(("You know", fact.name) for fact in entries.facts_about(world, entity) if fact is not entity),
        *(("Earlier", line) for line in entry.past),
    ]
    return [row for row in rows if row[1]]


class Saved(Query):
    name, asks = "saved", r"save(?: (?:the |my )?game)?|(?:load|restore)(?: (?:the |my )?game)?|restart"

    def rows(self, world: World, action: Action) -> Rows:
        return [("", "Each turn is saved as you go. /bookmark names this one, and /back returns to it.")]
