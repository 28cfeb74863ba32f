"""Immutable models of adventures, rulesets and oracles, with their conditions and text."""
