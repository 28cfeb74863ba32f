"""What a long campaign costs: python -m tests.benchmarks.campaign [--turns 5000] [--entries 500]"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import solo

TIMED = 1000  # the last answers
SOUNDS = ["bar", "cor", "dun", "fen", "gal", "hob", "kel", "mor", "nor", "pel", "ral", "tor", "vin", "wyn"]
LINES = [
    "I ask {person} about {other}",
    "Is {person} lying about {place}?",
    "I go to {place}",
    "I go and see {person}",
    "I search the room",
    "I try to persuade {person} to help",
    "who is {person}?",
    "Rain sets in, and I think of {other}.",
    "two days go by",
    "I climb the wall",
]


def name(chance):
    return "".join(chance.choices(SOUNDS, k=3)).capitalize()


def answer_for(game, chance, entries):
    prompt, world = game.prompt, game.sheet["world"]
    named = {kind: [one["name"] for one in world if one["kind"] == kind] for kind in ("person", "place")}
    room = len(world) < entries
    if prompt.kind == "interpret" and room:
        return {"say": f"It has to do with a debt of {chance.randrange(10**4)} crowns, and the old ferry."}
    if prompt.kind != "declare":
        return {"choose": [option.id for option in prompt.options[: max(1, prompt.min)]]}
    if not all(named.values()) or (room and chance.random() < 0.5):
        kind = chance.choice(["person", "person", "place", "faction"])
        where = ", away" if kind == "person" else ""
        return {"command": f"add {kind} {name(chance)} {name(chance)}{where}: known for an old quarrel"}
    person, other = chance.choices(named["person"], k=2)
    return {
        "say": chance.choice(LINES).format(person=person, other=other, place=chance.choice(named["place"]))
    }


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--turns", type=int, default=5000)
    parser.add_argument("--entries", type=int, default=500)
    given, chance, times = parser.parse_args(), random.Random(1), []
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder) / "long.solo"
        game = solo.start("own-story", hero="hild", seed=1, save=save)
        while len(times) < given.turns:
            answer = answer_for(game, chance, given.entries)
            began = time.perf_counter()
            try:
                game.answer(**answer)
            except solo.SoloError:
                continue
            sheet = game.sheet  # every screen reads it after each answer
            times.append(1000 * (time.perf_counter() - began))
        game.close()
        cuts = statistics.quantiles(times[-TIMED:], n=100)
        print(f"{sheet['turn']} turns, {len(sheet['world'])} entries, {save.stat().st_size / 1e6:.1f} MB")
        print(f"Answering: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
        resumes = []
        for _ in range(5):
            began = time.perf_counter()
            command = [sys.executable, "-m", "solo", "play", "--save", str(save), "--json"]
            subprocess.run(command, input=b"", stdout=subprocess.DEVNULL, check=True)
            resumes.append(time.perf_counter() - began)
        print(f"Resuming, as a new process: median {statistics.median(resumes):.2f} s")


if __name__ == "__main__":
    main()
