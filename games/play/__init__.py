"""Sessions as they are played. This is the only writer of game rows."""
