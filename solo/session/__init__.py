"""A game with its history: slash commands, the oracle, the protocol and the public API."""
