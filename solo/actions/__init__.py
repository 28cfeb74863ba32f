"""Verbs, and the menu that lists them."""
