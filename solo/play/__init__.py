"""A game in progress: the engine, its save and its slash commands, for any front end to drive."""
