"""Keeping open pages up to date: publishing changes, event streams, and tablets' presence."""
