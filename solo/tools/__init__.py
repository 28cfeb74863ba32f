"""What authors and designers run."""
