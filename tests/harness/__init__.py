"""Real servers for tests, on loopback and in temporary folders. See docs/developers/testing.md."""
