import pytest

from solo.dice.expressions import parse_throw
from solo.loading.reader import Reader
from solo.loading.tree import parse_tree
from solo.story.oracle import Oracle, span
from solo.story.text import Text
from solo.tools.importers import import_tables, to_json, to_yaml


class Result:
    def __init__(self, imported):
        self.json = to_json(imported)
        self.yaml = to_yaml(imported)
        self.tables = {table["id"]: table for table in self.json["tables"]}
        self.notes = "\n".join(imported.notes)
        self.oracle = playable(self.yaml)

    def rows(self, table=None):
        (found,) = [self.tables[table]] if table else self.tables.values()
        return [(row["min"], row["max"], row["say"]) for row in found["rows"]]

    def dice(self):
        return [table["dice"] for table in self.tables.values()]


def playable(text):
    """The YAML as the game reads it, checked: every roll lands on one row and every link on a table."""
    reader = Reader({"say": Text}, "imported")
    oracle = reader.read(Oracle, parse_tree(text, "imported.yaml", reader.problems))
    assert reader.problems == []
    for table in oracle.tables.values():
        assert any(not row.reroll for row in table.rows)
        for row in table.rows:
            assert set(row.script.steps[0].effects[0].value.tables) <= set(oracle.tables)
        if table.dice:
            spans = [span(row.roll) for row in table.rows]
            for total in parse_throw(table.dice).totals():
                assert sum(low <= total <= high for low, high in spans) == 1
    return oracle


@pytest.fixture(scope="session")
def bring(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imports")

    def bring(name, content, split=False):
        path = folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Result(import_tables(path, split))

    return bring
