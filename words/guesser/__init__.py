"""Guesses which word a child meant."""

from words.guesser.ranking import guesses

__all__ = ["guesses"]
