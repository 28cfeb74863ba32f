"""What the hero has heard, and what is still open to them."""

from solo.story.adventure import Lead
from solo.story.scripts import Row, Rows
from solo.story.text import capital
from solo.world.entries import entries, fact_text
from solo.world.state import WORLD, Entity
from solo.world.world import World


def heard(world: World, entity: Entity, row: Row) -> bool:
    # A generated copy keeps its own count, which goes when it does.
    key = row.script.key
    return key in entity.heard if entity.passing else key in world.state.used


def unheard(world: World, entity: Entity, rows: Rows) -> int:
    """How many of an entity's rows are still to come, and could come now."""
    return sum([not heard(world, entity, row) and world.allows(row.when) for row in rows]) if rows else 0


def mark_heard(world: World, entity: Entity, row: Row) -> None:
    if not entity.passing:
        world.state.used[row.script.key] = 1
    elif row.script.key not in entity.heard:
        entity.heard.append(row.script.key)


def known_facts(world: World) -> dict[str, str]:
    """What the hero knows, in words, by id. The player's own facts count too."""
    facts = world.story.adventure.facts
    known = {
        name: world.text(text) for name, text in facts.items() if name in world.state.facts and text.source
    }
    return known | {fact.id: fact_text(world, fact) for fact in entries(world, "fact")}


def hear(world: World, entity: Entity, rows: Rows) -> bool:
    """Runs the first of an entity's rows that fits and hasn't been heard."""
    for row in rows:
        if not heard(world, entity, row) and world.allows(row.when):
            mark_heard(world, entity, row)
            world.run(row.script, target=entity.id)
            return True
    return False


def open_leads(world: World) -> list[Lead]:
    return [
        lead
        for lead in world.story.adventure.leads
        if world.allows(lead.when) and not (lead.until and world.allows(lead.until))
    ]


def leads(world: World) -> list[str]:
    """What is open, for a player who is stuck."""
    own = sorted(filter(_open, world.state.entities.values()), key=lambda entity: entity.kind != "quest")
    return [world.text(lead.say) for lead in open_leads(world)] + [capital(entity.name) for entity in own]


def _open(entity: Entity) -> bool:
    return entity.where == WORLD and entity.entry is not None
