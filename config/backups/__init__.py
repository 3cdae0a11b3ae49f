"""Backing up and restoring, with one kind of file for both databases. See docs/backups.md."""
