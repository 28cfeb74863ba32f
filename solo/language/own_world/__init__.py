"""Reading lines in a story that is the player's own."""
