"""What a long campaign costs: python -m tests.benchmarks.campaign [--turns 5000] [--entries 500]"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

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


def answer_for(reply, chance, entries):
    prompt, world = reply["prompt"], reply["sheet"]["world"]
    named = {kind: [one["name"] for one in world if one["kind"] == kind] for kind in ("person", "place")}
    room = len(world) < entries
    if prompt["kind"] == "interpret" and room:
        return {"say": f"It has to do with a debt of {chance.randrange(10**4)} crowns, and the old ferry."}
    if prompt["kind"] != "declare":
        return {"choose": [option["id"] for option in prompt["options"][: max(1, prompt["min"])]]}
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
        play = [sys.executable, "-m", "solo", "play", "--save", str(save), "--json"]
        new = [*play, "own-story", "--hero", "hild", "--seed", "1"]
        with subprocess.Popen(new, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            reply = json.loads(game.stdout.readline())
            while reply["sheet"]["turn"] < given.turns:
                answer = json.dumps(answer_for(reply, chance, given.entries)).encode()
                began = time.perf_counter()
                game.stdin.write(answer + b"\n")
                game.stdin.flush()
                line = game.stdout.readline()
                times.append(1000 * (time.perf_counter() - began))
                reply = json.loads(line)
        sheet = reply["sheet"]
        cuts = statistics.quantiles(times[-TIMED:], n=100)
        print(f"{sheet['turn']} turns, {len(sheet['world'])} entries, {save.stat().st_size / 1e6:.1f} MB")
        print(f"Answering: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
        resumes = []
        for _ in range(5):
            began = time.perf_counter()
            subprocess.run(play, input=b"", stdout=subprocess.DEVNULL, check=True)
            resumes.append(time.perf_counter() - began)
        print(f"Resuming, as a new process: median {statistics.median(resumes):.2f} s")


if __name__ == "__main__":
    main()
