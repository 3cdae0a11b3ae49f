"""Playing one table's game: loading it, applying moves, and storing events, drafts and attempts."""
