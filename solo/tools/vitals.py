"""The tracks on which a hero can fall, whatever a ruleset calls them."""

from solo.story.ruleset import Ruleset, Track


def vitals(rules: Ruleset) -> list[Track]:
    """Those with a script for when the last box is marked, or the pool is empty."""
    return [track for track in rules.tracks.values() if (track.full if track.boxes else track.empty).ops]
