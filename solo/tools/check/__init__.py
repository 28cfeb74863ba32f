"""The author's tools: checks, walkthroughs, maps, schemas and the reference."""
