import json

import pytest

FISH = {"_id": "f1", "name": "Fish", "formula": "1d1", "results": [{"text": "Eel", "range": [1, 1]}]}


def catch(*results, **fields):
    numbered = [{"range": [n, n], **result} for n, result in enumerate(results, 1)]
    return {"_id": "c1", "name": "Catch", "formula": f"1d{len(results)}", "results": numbered, **fields}


@pytest.mark.parametrize(
    ("result", "say"),
    [
        ({"type": 0, "text": "[[/r 2d4 # eels]] eels"}, "{2d4} eels"),
        ({"type": 0, "text": "[[1d4*10]] or [[/roll (2d6+1)*5]]"}, "{1d4*10} or {2d6+1}×5"),
        ({"type": 0, "text": "[[/r 1+1d6[cold]]]{frost}"}, "frost ({1d6+1})"),
        ({"type": 0, "text": "[[/r 1d6+@str]] or [[/r 9999999d9999999]]"}, "1d6+@str or 9999999d9999999"),
        (
            {"type": "text", "text": "<p>Salt &amp; <b>ash</b></p><p>@UUID[Actor.a1]{Ode}</p>"},
            "Salt & ash Ode",
        ),
        ({"type": "text", "text": "Two @UUID[RollTable.f1]{Fish}"}, "Two {roll fish}"),
        ({"type": "text", "name": "Net", "description": "<p>Torn</p>"}, "Net — Torn"),
        ({"type": "text", "name": "", "description": "Torn"}, "Torn"),
        ({"type": 1, "text": "Fish", "collection": "RollTable", "resultId": "f1"}, "{roll fish}"),
        (
            {"type": "pack", "text": "Fish", "documentCollection": "fen.tables", "documentId": "f1"},
            "{roll fish}",
        ),
        ({"type": "document", "name": "Fish", "documentUuid": "Compendium.a.b.RollTable.f1"}, "{roll fish}"),
        ({"type": 2, "text": "Gaff", "collection": "fen.items", "resultId": "i1"}, "Gaff"),
    ],
)
def test_results_of_every_version(bring, result, say):
    assert bring("f.json", json.dumps([catch(result), FISH])).rows("catch") == [(1, 1, say)]


def test_a_pack_keeps_only_the_last_word_on_each_table(bring):
    lines = [FISH, catch({"text": "Old"}), catch({"text": "New"}), {"_id": "f1", "$$deleted": True}]
    assert bring("f.db", "\n".join(map(json.dumps, lines))).rows() == [(1, 1, "New")]


def test_drawing_without_replacement_is_a_deck(bring):
    text = "name: Fish\nformula: 1d2\nreplacement: false\nresults:\n"
    text += "- {text: Pike, range: [2, 2]}\n- {text: Eel, range: [1, 1]}\n"
    result = bring("f.yml", text)
    assert result.oracle.tables["fish"].deck
    assert result.rows() == [(1, 1, "Eel"), (2, 2, "Pike")]


def test_overlapping_results_all_come_up(bring):
    table = catch({"text": "Net", "range": [1, 2]}, {"text": "Eel"})
    assert bring("f.json", json.dumps(table)).rows() == [(1, 1, "Net"), (2, 2, "Net; Eel")]


def test_results_never_given_ranges_go_by_weight(bring):
    table = catch({"text": "Eel", "weight": 3}, {"text": "Pike", "range": [1, 1]}, formula="")
    assert bring("f.json", json.dumps(table)).rows() == [(1, 3, "Eel"), (4, 4, "Pike")]
