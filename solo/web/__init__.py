"""The published page. `engine/` runs in its worker, `page/` is its source, and the rest writes it."""
