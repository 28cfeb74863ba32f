"""What the hero has heard, and what is still open to them."""

from solo.story.adventure import Lead
from solo.story.scripts import Row, Rows
from solo.story.text import capital
from solo.world.state import WORLD, Entity
from solo.world.world import World


def heard(world: World, entity: Entity, row: Row) -> bool:
    # A generated copy keeps its own count, which goes when it does.
    key = row.script.key
    return key in entity.heard if entity.passing else key in world.state.used


def unheard(world: World, entity: Entity, rows: Rows) -> int:
    """How many of an entity's rows are still to come, and could come now."""
    return sum([not heard(world, entity, row) and world.allows(row.when) for row in rows]) if rows else 0


def hear(world: World, entity: Entity, rows: Rows) -> bool:
    """Runs the first of an entity's rows that fits and hasn't been heard."""
    for row in rows:
        if not heard(world, entity, row) and world.allows(row.when):
            if entity.passing:
                entity.heard.append(row.script.key)
            else:
                world.state.used[row.script.key] = 1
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
    threads = [capital(entity.name) for entity in world.state.entities.values() if _open(entity)]
    return [world.text(lead.say) for lead in open_leads(world)] + threads


def _open(entity: Entity) -> bool:
    return entity.where == WORLD and (entity.kind == "thread" or "invented" in entity.marks)
