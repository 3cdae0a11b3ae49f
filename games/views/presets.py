"""The two presets of a game's rules, Gentle and Standard, and which one suits a class."""

from classrooms.models import Classroom
from games.engine.activity import AnyGame
from games.engine.protocol import AnyOptions

GENTLE_UP_TO = Classroom.Grade.SECOND


def presets_for(activity: AnyGame, classroom: Classroom) -> dict[str, tuple[str, str]]:
    """Return each preset's title and description, the one that suits the grade first."""
    presets = [
        ("gentle", ("Gentle", activity.gentle_means)),
        ("printed", ("Standard", activity.printed_means)),
    ]
    return dict(presets if classroom.grade <= GENTLE_UP_TO else reversed(presets))


def default_preset(activity: AnyGame, classroom: Classroom) -> str:
    """Return the preset that suits the classroom's grade."""
    return next(iter(presets_for(activity, classroom)))


def preset_options(activity: AnyGame, preset: str) -> AnyOptions:
    return activity.rules.gentle if preset == "gentle" else activity.rules.printed
