"""Turns, rolls, picks, the GM, and the scripts and effects that rulesets are made of."""
