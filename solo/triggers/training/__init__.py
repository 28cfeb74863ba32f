"""Builds the model from the examples: `python -m solo.triggers.training`. Nothing here runs in play."""
