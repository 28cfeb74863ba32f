"""A typed line and the world, turned into ranked actions. Nothing here changes the game."""
