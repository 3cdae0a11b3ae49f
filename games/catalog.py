"""Everything that can be played, in the order in which it is offered."""

from importlib import import_module

from games.engine.activity import AnyActivity, AnyGame, GameActivity

CATALOG: dict[str, AnyActivity] = {}  # by code
GAMES: dict[str, AnyGame] = {}  # those of them that are played at tables


def register(package: str) -> AnyActivity:
    """Add a package's `ACTIVITY` to the catalog."""
    activity: AnyActivity = import_module(package).ACTIVITY
    CATALOG[activity.code] = activity
    if isinstance(activity, GameActivity):
        GAMES[activity.code] = activity
    return activity


register("games.peas")
register("games.octopus")
register("games.sound_boxes")
register("games.sorting")
DICTATION = register("games.dictation")
