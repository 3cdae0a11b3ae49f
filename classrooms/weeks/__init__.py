"""Spelling groups, and the lesson or list that each has this week."""
