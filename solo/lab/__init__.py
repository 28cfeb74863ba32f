"""The designer's lab: exact odds, and bots that playtest the real engine."""
