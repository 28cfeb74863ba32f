"""The author's workshop."""
