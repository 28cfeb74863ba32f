"""The scene loop, setting out, and going on to another story."""
