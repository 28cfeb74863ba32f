"""A sentence and what is present, turned into ranked intents and targets."""
