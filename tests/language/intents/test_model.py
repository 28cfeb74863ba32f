from pathlib import Path

import pytest

from solo.language.intents import Scene, read
from solo.language.intents.model import load
from solo.language.intents.training.corpus import fingerprint, load_examples
from solo.language.intents.training.variants import probe
from tests.benchmarks import detect
from tests.language.intents.scenes import WREN

REBUILD = "The model is stale. Rebuild it with: python -m solo.language.intents.training"


def test_the_model_was_built_from_these_examples():
    assert load().fingerprint == fingerprint(), REBUILD


def test_the_model_was_built_with_these_features():
    assert probe(load()) == pytest.approx(load().probe), REBUILD


def test_no_example_has_two_intents():
    intents = {}
    for example in load_examples():
        intents.setdefault(example.text.lower().strip(".!"), set()).add(example.intent)
    assert {text: found for text, found in intents.items() if len(found) > 1} == {}


@pytest.mark.parametrize(("name", "top_1", "top_3"), [("typed", 0.88, 0.98), ("spoken", 0.75, 0.93)])
def test_held_out_sentences_are_read_well_enough(name, top_1, top_3):
    rows = detect.unseen(detect.load(Path(detect.__file__).with_name("data") / f"{name}.tsv"))
    ranks = [
        next(at for at, guess in enumerate(read(text, Scene((WREN,))).ranked) if guess.intent in labels)
        for labels, text in rows
    ]
    idle = [rank for rank, (labels, _) in zip(ranks, rows, strict=True) if labels == ["none"]]
    assert sum(rank == 0 for rank in ranks) >= top_1 * len(rows)
    assert sum(rank < 3 for rank in ranks) >= top_3 * len(rows)
    assert sum(rank > 0 for rank in idle) <= 0.2 * len(idle)


def test_the_benchmark_scores_a_file(tmp_path, capsys):
    path = tmp_path / "mine.tsv"
    path.write_text(
        "labels\ttext\r\nmelee|ranged\tstab him\r\nnone\tshoot the wolf\r\n", encoding="utf-8-sig"
    )
    detect.measure(path, "Wren", show_errors=False)
    printed = " ".join(capsys.readouterr().out.split())
    assert "detector top-1 50.0% (1/2)" in printed
    assert "false triggers 100.0% (1/1)" in printed
    assert "confusions: none as ranged 1" in printed


def test_the_benchmark_names_a_bad_line(tmp_path):
    path = tmp_path / "mine.tsv"
    path.write_text("melee\tstab him\nmêlée\tstab him\n", encoding="utf-8")
    with pytest.raises(SystemExit, match=r"mine\.tsv:2: expected intents"):
        detect.load(path)
