"""Bots that playtest the real engine, and the reports on their games."""
