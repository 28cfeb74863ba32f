"""Turns, told as a story."""
