"""Measures trigger detection on labelled sentences, beside a keyword baseline.

    python tests/benchmarks/detect.py [FILE.tsv ...] [--follower NAME] [--errors]

A file holds `labels<TAB>text` on each line; `a|b` accepts either intent. The default is every file in data/.
"""

import argparse
import csv
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from solo.language.intents import INTENTS, Noun, Scene, read
from solo.language.intents.training.corpus import load_examples
from solo.language.intents.words import split, stem

KEYWORDS = {
    "melee": "attack hit stab slash swing strike punch kick charge kill fight cut sword axe spear dagger",
    "ranged": "shoot fire loose throw hurl arrow bow crossbow sling aim",
    "magic": "cast spell magic conjure summon enchant chant rune",
    "heal": "heal bandage bind stitch mend treat tend cure potion wound",
    "persuade": "persuade convince bribe beg plead threaten bargain offer urge lie intimidate",
    "defend": "defend block parry protect guard shield brace cover",
    "danger": "climb jump leap dodge duck sneak hide swim force flee run escape creep",
    "know": "know recall remember recognise lore legend history",
    "insight": "search examine study inspect investigate listen watch track check notice",
    "order": "order command tell send",
    "bond": "hug comfort praise thank share pet pay",
}
COLD_START = """
import time
import msgspec
start = time.process_time()
from solo.language.intents import read
imported = time.process_time()
read("I climb the wall")
print(imported - start, time.process_time() - imported)
"""


def by_keywords(text, follower):
    stems = [word.stem for word in split(text)]
    hits = {intent: sum(stem(word) in stems for word in words.split()) for intent, words in KEYWORDS.items()}
    hits["order"] += 1.5 * (stems[:1] == [stem(follower.lower())])
    hits["none"] = 0.5
    return sorted(hits, key=lambda intent: -hits[intent])


def load(path):
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        sys.exit(f"{path}: can't be read as UTF-8 text ({error}).")
    rows = []
    for number, row in enumerate(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE), 1):
        if not row or row[0].startswith("#") or row[0] == "labels":
            continue
        labels = [label.strip() for label in row[0].split("|")]
        if len(row) < 2 or not set(labels) <= set(INTENTS):
            sys.exit(
                f"{path}:{number}: expected intents, a tab and a sentence. Intents: {', '.join(INTENTS)}."
            )
        rows.append((labels, row[1]))
    if not rows:
        sys.exit(f"{path}: no labelled sentences.")
    return rows


def unseen(rows):
    """The rows that are not also training examples, as short commands often are by chance."""
    seen = {plain(example.text) for example in load_examples()}
    return [row for row in rows if plain(row[1]) not in seen]


def plain(text):
    return tuple(word.text for word in split(text) if word.text.isalnum() or "_" in word.text)


def share(flags):
    return f"{sum(flags) / len(flags):6.1%} ({sum(flags)}/{len(flags)})" if flags else "     -"


def print_scores(name, rows, rankings):
    pairs = [(labels, ranked) for (labels, _), ranked in zip(rows, rankings, strict=True)]
    top_1 = share([ranked[0] in labels for labels, ranked in pairs])
    top_3 = share([not set(ranked[:3]).isdisjoint(labels) for labels, ranked in pairs])
    false = share([ranked[0] != "none" for labels, ranked in pairs if labels == ["none"]])
    print(f"  {name:9} top-1 {top_1}   top-3 {top_3}   false triggers {false}")


def measure(path, follower, show_errors):
    rows = load(path)
    scene = Scene((Noun("follower", "follower", (follower,)),)) if follower else None
    read("warm up")
    readings, times = [], []
    for _, text in rows:
        start = time.process_time()
        readings.append(read(text, scene))
        times.append((time.process_time() - start) * 1000)
    rankings = [[guess.intent for guess in reading.ranked] for reading in readings]
    print(f"{path.name}: {len(rows)} sentences")
    print_scores("detector", rows, rankings)
    new = unseen(rows)
    if len(new) < len(rows):
        print_scores("unseen", new, [rankings[rows.index(row)] for row in new])
    print_scores("keywords", rows, [by_keywords(text, follower) for _, text in rows])
    right = [ranked[0] in labels for (labels, _), ranked in zip(rows, rankings, strict=True)]
    sure = [reading.sure for reading in readings]
    print(
        f"  sure of {share(sure)}, and then right {share([r for r, s in zip(right, sure, strict=True) if s])}"
    )
    print(f"  CPU ms a sentence: median {statistics.median(times):.2f}, slowest {max(times):.2f}")
    wrong = [(row, ranked) for row, ranked, ok in zip(rows, rankings, right, strict=True) if not ok]
    confusions = Counter(f"{labels[0]} as {ranked[0]}" for (labels, _), ranked in wrong)
    print("  confusions:", ", ".join(f"{pair} {count}" for pair, count in confusions.most_common()) or "none")
    for (labels, text), ranked in wrong if show_errors else ():
        print(f"    {'|'.join(labels)} as {', '.join(ranked[:3])}: {text}")


def cold_start():
    runs = [subprocess.check_output([sys.executable, "-c", COLD_START], text=True).split() for _ in range(5)]
    imported, first = (statistics.median(float(run[column]) for run in runs) * 1000 for column in (0, 1))
    print(f"start-up CPU, median of 5: import {imported:.0f} ms, first sentence {first:.0f} ms")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--follower", default="Wren", help='the follower\'s name (default Wren); "" for none')
    parser.add_argument("--errors", action="store_true", help="list the sentences that were misread")
    options = parser.parse_args()
    for path in options.files or sorted(Path(__file__).with_name("data").glob("*.tsv")):
        measure(path, options.follower, options.errors)
    cold_start()


if __name__ == "__main__":
    main()
