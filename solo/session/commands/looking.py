"""Commands that show something and take no time."""

from typing import Any, get_args

from solo.actions.verbs.looking import scenery
from solo.actions.verbs.travel import exit_label
from solo.game.declaring import declare
from solo.session import rulebook
from solo.session.commands import Group, command, known, playing_now, show
from solo.session.kept import KeptGame
from solo.story.ruleset import titled
from solo.story.text import capital, listed
from solo.world import knowledge
from solo.world.prompts import WrongAnswer
from solo.world.topics import reached

Rows = list[tuple[str, str] | str]


@command("help [COMMAND]", "Looking", lambda _: known())
def help_(session: KeptGame, words: str) -> None:
    """This list."""
    if found := known().get(words.lstrip("/").lower()):
        show(session, f"/{found.usage}", [found.doc])
        return
    rows: Rows = [
        "Type what you do, in your own words. Enter on an empty line lists what you can do. "
        "Every answer is saved as you go."
    ]
    for group in get_args(Group):
        rows.append((f"{group}", ""))
        rows += [(f"/{entry.usage}", entry.doc) for entry in known().values() if entry.group == group]
    show(session, "Help", rows)


@command("look [NAME]", "Looking")
def look(session: KeptGame, words: str) -> bool:
    """Where you are and who is here; or a look at one thing."""
    game = playing_now(session, anytime=not words)
    if words:
        game.state.stack.clear()
        declare(game.world, f"look at {words}", ())
        return True
    seen = session.sheet
    own = [one.value for one in reached(game.world, game.world.scene.look) if one.name == "say"]
    rows: Rows = [*(map(game.world.text, own) if own else scenery(game.world))]
    rows += [(capital(being["name"]), describe(being)) for being in (*seen["foes"], *seen["followers"])]
    here = {
        "Danger": [danger["name"] for danger in seen["dangers"]],
        "People": [p["name"] + f" ({p['trouble']})" * bool(p["trouble"]) for p in seen["people"]],
        "In the way": [
            entity.name for entity in game.world.here("obstacle") if not entity.marks.get("overcome")
        ],
        "Here": [
            entity.name
            for kind in ("thing", "item")
            for entity in game.world.here(kind)
            if entity.kind == "item" or entity.definition not in game.story.holders
        ],
    }
    rows += [(label, listed(names)) for label, names in here.items() if names]
    rows += [
        ("Way on", exit_label(game.world, key))
        for key, way in game.world.scene.exits.items()
        if game.world.allows(way.when)
    ]
    show(session, seen["scene"]["title"], rows)
    return False


def describe(being: dict[str, Any]) -> str:
    facts = [f"Loyalty {being['loyalty']} of 3"] if "loyalty" in being else []
    facts += [f"{being['left']} of {being['toughness']} left"] * (being["left"] is not None)
    facts += [
        f"deals {being['harm']}",
        *[f"armour {being['armour']}"] * bool(being["armour"]),
        *being["tags"],
    ]
    return ", ".join(filter(None, [*facts, being["trouble"]]))


@command("sheet", "Looking")
def sheet(session: KeptGame, _: str) -> None:
    """Your hero and your followers."""
    game, seen = session.game, session.sheet
    hero, rules = seen["hero"], game.world.rules
    if hero is None:
        raise WrongAnswer("Choose a hero first.")
    stats = ", ".join(f"{titled(rules.stats[name])} {value:+}" for name, value in hero["stats"].items())
    rows: Rows = [*[("Stats", stats)] * bool(stats), ("Armour", str(hero["armour"]))]
    for name, track in hero["tracks"].items():
        if "boxes" in track:
            boxes = [f"[{'x' if marked else '_'}]{box.title()}" for box, marked in track["boxes"].items()]
            rows.append((track["name"], "  ".join(boxes)))
        elif (track["value"] or rules.tracks[name].show != "marked") and track["max"] != 0:
            of = f" of {track['max']}" if track["max"] and rules.tracks[name].show == "bar" else ""
            rows.append((track["name"], f"{rules.tracks[name].prefix}{track['value']}{of}"))
    rows += [(titled(rules.traits[name]), rules.traits[name].rules) for name in hero["traits"]]
    rows += [(capital(debility["name"]), debility["rule"]) for debility in hero["debilities"]]
    rows += [("Next roll", edge) for edge in hero["forward"]]
    rows.append(
        ("Carrying", listed([item["name"].removeprefix("your ") for item in hero["items"]]) or "nothing")
    )
    show(session, hero["name"], rows)
    for follower in seen["followers"]:
        rows = [
            ("State", describe(follower)),
            ("Cost", follower["cost"] + " (paid since your last rest)" * follower["paid"]),
        ]
        rows += [("Instinct", follower["instinct"])] * bool(follower["instinct"])
        for kind, edge in (("helps", "advantage"), ("hinders", "disadvantage")):
            rows += [
                (capital(tag), f"{edge} on {listed(intents)}") for tag, intents in follower[kind].items()
            ]
        show(session, capital(follower["name"]), rows)


@command("threats", "Looking")
def threats(session: KeptGame, _: str) -> None:
    """What stands against you, and how near it is to what it wants."""
    seen = session.sheet
    rows: Rows = []
    for clock in (*seen["threats"], *seen["schemes"]):
        agenda = clock.get("agenda", "").rstrip(".")
        told = [
            f"{clock['clock']} of {clock['steps']}",
            f"It means {agenda}" if agenda.startswith("to ") else capital(agenda),
        ]
        told += [f"It has {listed(clock['assets'])}"] if clock.get("assets") else []
        rows.append((capital(clock["name"]), " ".join(f"{part}." for part in told if part)))
    rows += [(capital(foe["name"]), describe(foe)) for foe in seen["foes"]]
    rows += [("Danger", danger["name"]) for danger in seen["dangers"]]
    show(session, "Threats", rows or ["Nothing that you know of."])


@command("leads", "Looking")
def leads(session: KeptGame, _: str) -> None:
    """What is open, and what you know."""
    game = playing_now(session, anytime=True)
    rows: Rows = [("Open", lead) for lead in knowledge.leads(game.world)]
    if game.prompt and game.prompt.kind == "declare":
        untried = ("talk", "meet", "remedy", "price", "take", "use", "act", "persuade", "insight", "know")
        rows += [("Here", o.label) for o in game.prompt.options if o.id.partition(":")[0] in untried][:6]
    for key, way in game.world.scene.exits.items():
        if game.world.allows(way.when) and not game.world.read(way.to or key, "visited"):
            rows.append(("Not yet been", exit_label(game.world, key)))
    rows += [("You know", fact["text"]) for fact in session.sheet["facts"]]
    show(session, "Leads", rows or ["Nothing is left open here."])


@command("moves", "Looking")
def moves(session: KeptGame, _: str) -> None:
    """The moves, and what triggers each."""
    found = [entry for entry in rulebook.entries(session.game.story) if entry.kind == "Moves"]
    show(session, "Moves", [(entry.id, entry.summary or entry.name) for entry in found])


@command(
    "rules [NAME]", "Looking", lambda session: [entry.id for entry in rulebook.entries(session.game.story)]
)
def rules(session: KeptGame, words: str) -> None:
    """Look up a move or a rule."""
    story = session.game.story
    if words:
        entry = rulebook.look_up(story, words)
        show(session, entry.heading, entry.rows)
    else:
        show(
            session,
            titled(story.rules),
            [story.rules.about, *rulebook.contents(story), "/rules NAME shows one."],
        )
