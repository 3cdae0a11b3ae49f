"""The rules of each game: pure functions, with no Django and no clock."""
