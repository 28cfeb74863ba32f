"""Saved games: the file, opening one on an edited story, and the journal. Only the folder of saves is loaded here."""

from solo.saves.shelf import Listed, fresh_path, listing

__all__ = ["Listed", "fresh_path", "listing"]
