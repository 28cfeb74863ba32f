"""YAML with positions, turned into checked, immutable models."""
