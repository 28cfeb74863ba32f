"""Finds what players may try, or did try, that has no written answer."""
