"""What the workers record about themselves, and what `status` makes of it. See docs/status.md."""
