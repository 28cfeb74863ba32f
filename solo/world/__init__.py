"""The state of a game, what is in scope, and what conditions and text can read of it."""
