"""Template tags for teachers' and families' pages."""
