import json

import pytest

SOURCE = """\
_id: fen
datasworn_version: 0.1.0
oracles:
  land:
    name: Land
    _source: &book {title: Fen Book, authors: [{name: Ode}, {name: Pell}], license: CC-BY-4.0}
    contents:
      bird:
        <<: &table {oracle_type: table_text, name: Unnamed}
        name: Bird
        rows:
          - {roll: {min: 1, max: 50}, text: No}
          - {roll: null, text: A heading}
          - {roll: {min: 51, max: 100}, text: __Coot__, text2: "[Shy](datasworn:move:fen/hide)"}
      place:
        <<: *table
        name: Place
        _source: {<<: *book, license: CC-BY-NC-4.0}
        rows:
          - roll: {min: 1, max: 40}
            text: "[Bird](datasworn:oracle_rollable:fen/land/bird) Weir"
            template: {text: "{{text>oracle_rollable:fen/land/bird}} Weir"}
          - roll: {min: 41, max: 80}
            text: A nest
            oracle_rolls: [{oracle: "oracle_rollable:fen/land/bird"}, {oracle: "oracle_rollable:sea/fish"}]
          - {roll: {min: 81, max: 100}, text: Both, oracle_rolls: [{number_of_rolls: 2}]}
"""


def test_source_yaml(bring):
    result = bring("fen.yaml", SOURCE)
    assert result.rows("bird") == [(1, 50, "No"), (51, 100, "Coot — Shy")]
    assert [say for _, _, say in result.rows("place")] == ["{roll bird} Weir", "A nest ({roll bird})", "Both"]
    assert result.oracle.tables["place"].rows[2].reroll == 2
    assert "A heading" in result.notes
    assert "sea/fish" in result.notes


def test_each_tables_terms_are_kept_when_they_differ(bring):
    oracle = bring("fen.yaml", SOURCE).oracle
    assert (oracle.credit, oracle.licence, oracle.source) == (
        "Ode, Pell",
        "CC-BY-4.0; CC-BY-NC-4.0",
        "Fen Book",
    )
    assert oracle.tables["place"].about == "(Ode, Pell, CC-BY-NC-4.0)"


@pytest.mark.parametrize(
    "table",
    [
        {
            "name": "Bird",
            "rows": [{"min": 1, "max": 60, "text": "Heron"}, {"min": 61, "max": 100, "text": "Coot"}],
        },
        {
            "name": "Bird",
            "table": [{"min": 1, "max": 60, "result": "Heron"}, {"min": 61, "max": 100, "result": "Coot"}],
        },
        {
            "Name": "Bird",
            "Table": [
                {"Floor": 1, "Ceiling": 60, "Result": "Heron"},
                {"Floor": 61, "Ceiling": 100, "Result": "Coot"},
            ],
        },
        {
            "Name": "Bird",
            "Oracle Table": [{"Chance": 60, "Description": "Heron"}, {"Chance": 100, "Description": "Coot"}],
        },
    ],
)
def test_every_version_of_a_table(bring, table):
    assert bring("d.json", json.dumps({"oracles": [table]})).rows("bird") == [
        (1, 60, "Heron"),
        (61, 100, "Coot"),
    ]


def test_tables_outside_the_oracles(bring):
    rows = [{"min": 1, "max": 100, "text": "Mud"}]
    package = {
        "_id": "fen",
        "datasworn_version": "0.1.0",
        "moves": {"wade": {"name": "Wade", "oracles": {"miss": {"name": "Sinking", "rows": rows}}}},
        "truths": {
            "flood": {"name": "Flood", "options": [{"min": 1, "max": 100, "description": "It rose."}]}
        },
        "site_domains": {"weir": {"name": "Weir", "features": [{"min": 21, "max": 100, "text": "Sluice"}]}},
        "delve_sites": {
            "mill": {
                "name": "Mill",
                "denizens": [{"min": 1, "max": 100, "npc": "fen/eel", "frequency": "common"}],
            }
        },
        "assets": {"punt": {"name": "Punt", "controls": {"hull": {"min": 0, "max": 3, "label": "hull"}}}},
    }
    result = bring("d.json", json.dumps(package))
    assert {name: result.rows(name) for name in result.tables} == {
        "sinking": [(1, 100, "Mud")],
        "flood": [(1, 100, "It rose.")],
        "weir-features": [(21, 100, "Sluice")],
        "mill-denizens": [(1, 100, "Eel (common)")],
    }
    assert "assets: left out" in result.notes
