"""An index of who and what is in the scene."""

from solo.story.story import Story
from solo.world.state import PACK, PARTY, WORLD, Entity, State


class Cast:
    """It holds for as long as nobody moves or changes kind, and `World` makes a new one when they do."""

    def __init__(self, story: Story, state: State) -> None:
        self.by_kind: dict[str, list[Entity]] = {}
        self.fickle = {"threat", "scheme"}  # kinds that include someone who comes and goes with a condition
        places, definitions = (state.scene or PARTY, PARTY, WORLD), story.definitions
        for entity in state.entities.values():
            if entity.where in places:
                self.by_kind.setdefault(entity.kind, []).append(entity)
                definition = definitions.get(entity.definition)
                if definition and definition.when and entity.where != PARTY:
                    self.fickle.add(entity.kind)
            elif (
                entity.kind == "item" and entity.where not in story.scenes and entity.where not in ("", PACK)
            ):
                # It is in or on something, which may be anywhere and may be shut.
                self.by_kind.setdefault("item", []).append(entity)
                self.fickle.add("item")
        present = [
            f"{one.id}\t{one.kind}\t{one.definition}" for group in self.by_kind.values() for one in group
        ]
        carried = [f"{name}\t{state.entities[name].definition}" for name in state.hero.pack]
        # Equal for two moments that allow for the same actions. A string, as that is hashed only once.
        self.key = "\n".join([state.scene, *present, *carried])
