"""Teachers, students, word lists and reports. Internal: docs/api.md lists all that is public."""
