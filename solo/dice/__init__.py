"""Chance, dice expressions, and one file for each dice mechanic."""
