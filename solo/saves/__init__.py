"""Saved games: the file, opening one on an edited story, and the journal. Importing this loads little."""

from solo.saves.store import Listed, fresh_path, listing

__all__ = ["Listed", "fresh_path", "listing"]
