"""What the workers record, and what `status` makes of it. See docs/schools/status.md."""
