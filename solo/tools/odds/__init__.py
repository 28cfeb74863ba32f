"""Exact odds for any move of any ruleset."""
