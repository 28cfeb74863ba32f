"""The shape of a saved state, for telling when it has changed."""

import msgspec

from solo.saves.snapshots import Snapshot


def saved_fields():
    """The schema of each field, with its default, by `Class.field`."""
    classes = msgspec.json.decode(msgspec.json.encode(msgspec.json.schema(Snapshot)))["$defs"]
    return {
        f"{name}.{field}": kind
        for name, schema in sorted(classes.items())
        for field, kind in sorted(schema["properties"].items())
    }
