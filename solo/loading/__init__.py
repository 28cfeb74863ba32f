"""Finds YAML, and turns it into a checked story."""
