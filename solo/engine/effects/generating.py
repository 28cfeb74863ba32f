"""Effects for stories that are made up as they go."""
