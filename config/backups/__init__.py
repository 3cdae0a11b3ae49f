"""Backup and restore, with one kind of file for both databases. See docs/schools/backups.md."""
