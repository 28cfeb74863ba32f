"""A scene with far more actions than a page holds."""

import json


def write_crowd(folder):
    chores = {f"chore{n}": {"label": f"Do chore {n}", "do": f"Chore {n} is done."} for n in range(25)}
    scenes = {
        "yard": {
            "say": "A yard.",
            "people": {"cook": {"look": "Floury.", "talk": ["Soup soon."], "actions": chores}},
            "things": {f"crate{n}": {"name": f"crate {n}", "look": "Wooden."} for n in range(14)},
            "exits": {"lane": "Take the lane", "home": "Go home"},
        },
        "lane": {"say": "A lane.", "foes": {"dog": {"tags": ["mindless"]}}, "things": {"hedge": "Green."}},
        "home": {"enter": {"ending": "home"}},
    }
    path = folder / "crowd.yaml"
    path.write_text(json.dumps({"scenes": scenes, "endings": {"home": "Supper."}}), "utf-8")
    return path
