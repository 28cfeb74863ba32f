"""Play in a terminal: a scrolling transcript with inline menus, or plain append-only text."""
