"""Who sits at which table and in which seat, before and during a game."""
