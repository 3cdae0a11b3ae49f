"""Each child's garden: a plant for each family of patterns. See docs/developers/garden.md."""
