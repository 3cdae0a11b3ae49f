"""The error that services raise when they refuse."""


class ServiceError(Exception):
    """A service changed nothing. The message says why, in its reader's words."""
