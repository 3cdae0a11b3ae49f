"""`manage.py simulate`: play games between computer players, without the database."""

import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.catalog import GAMES
from games.engine.activity import AnyGame
from games.engine.protocol import MAX_SEATS, MIN_SEATS, AnyOptions, Context, seeded_rng
from games.engine.simulation import simulate_game
from games.engine.skill_words import has_words
from games.engine.tailoring import Goals
from words.lexicon import normalize, standard_lexicon
from words.skills import SKILLS


class Command(BaseCommand):
    help = "Have computer players play by the standard rules. Each game gets a line of JSON."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=list(GAMES))
        parser.add_argument("--games", type=int, default=1)
        parser.add_argument(
            "--seats", type=int, default=MAX_SEATS, choices=range(MIN_SEATS, MAX_SEATS + 1)
        )
        parser.add_argument("--seed", type=int, help="the same seed plays the same games")
        parser.add_argument(
            "--focus", help="tailor the deck or the hands to skills or patterns, such as gr,sn"
        )

    def handle(
        self, *args: Any, game: str, games: int, seats: int, seed: int | None, **options: Any
    ) -> None:
        if games < 1:
            raise CommandError("--games must be 1 or more.")
        activity, goals = GAMES[game], _parse_focus(options["focus"])
        rules = activity.rules
        source = secrets.token_hex() if seed is None else str(seed)
        for number in range(games):
            context = Context(standard_lexicon(), seeded_rng(source, number))
            chosen = _tailored_options(activity, goals, context) if goals else rules.printed
            setup = rules.set_up(chosen, seats)
            self.stdout.write(
                json.dumps(rules.transcript(setup, simulate_game(rules, setup, context)))
            )


def _parse_focus(focus: str | None) -> Goals | None:
    """Parse --focus into goals of equal weight. An unknown skill or pattern is refused."""
    if focus is None:
        return None
    skills = normalize(focus).replace(",", " ").split()
    for skill in skills or [focus]:
        if skill not in SKILLS and not has_words(skill, standard_lexicon().familiar):
            raise CommandError(
                f"--focus does not know {skill[:40]!r}. Name patterns such as gr, sh and a_e, "
                f"word families such as ack, or these skills: {', '.join(SKILLS)}."
            )
    return Goals(skills=dict.fromkeys(skills, 1))


def _tailored_options(activity: AnyGame, goals: Goals, context: Context) -> AnyOptions:
    """Tailor the printed options to the goals. A goal that the game cannot practice is refused."""
    if activity.tailor is None:
        raise CommandError(f"{activity.title} takes no --focus.")
    tailored = activity.tailor(activity.rules.printed, goals, context.lexicon, context.rng)
    if tailored.left_out:
        skill, why = tailored.left_out[0]
        raise CommandError(f"{activity.title} cannot focus on {skill}. {why}")
    return tailored.options
