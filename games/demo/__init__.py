"""The demo: a sample classroom with a term's history, and the visitors who try it."""
