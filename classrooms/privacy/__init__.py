"""Exporting and erasing students' records, and how long they are kept."""
