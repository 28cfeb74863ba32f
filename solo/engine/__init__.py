"""The game itself: it asks, is answered, and runs to the next question. It does no input or output."""
