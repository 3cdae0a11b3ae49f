"""The pages on which a teacher makes groups and chooses their weeks."""
