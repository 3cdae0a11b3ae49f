import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.catalog import GAMES, Entry
from games.engine.protocol import MAX_SEATS, MIN_SEATS, Context, chance_for
from games.engine.simulation import play_out
from games.engine.skill_words import has_words
from games.engine.tailoring import Wishes
from words.lexicon import normalize, standard_lexicon
from words.skills import SKILLS


class Command(BaseCommand):
    help = "Have computer players play by the printed rules, and print a JSON line for each game."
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
        entry, wishes = GAMES[game], _wishes(options["focus"])
        rules = entry.rules
        source = secrets.token_hex() if seed is None else str(seed)
        for number in range(games):
            context = Context(standard_lexicon(), chance_for(source, number))
            chosen = _tailored(entry, wishes, context) if wishes else rules.printed
            setup = rules.set_up(chosen, seats)
            self.stdout.write(json.dumps(rules.transcript(setup, play_out(rules, setup, context))))


def _wishes(focus: str | None) -> Wishes | None:
    if focus is None:
        return None
    skills = normalize(focus).replace(",", " ").split()
    for skill in skills or [focus]:
        if not has_words(skill, standard_lexicon().familiar):
            raise CommandError(
                f"--focus does not know {skill[:40]!r}. Name patterns such as gr, sh and a_e, "
                f"word families such as ack, or these skills: {', '.join(SKILLS)}."
            )
    return Wishes(skills=dict.fromkeys(skills, 1))


def _tailored(entry: Entry, wishes: Wishes, context: Context) -> Any:
    if entry.tailor is None:
        raise CommandError(f"{entry.title} takes no --focus.")
    tailored = entry.tailor(entry.rules.printed, wishes, context.lexicon, context.chance)
    if tailored.left_out:
        skill, why = tailored.left_out[0]
        raise CommandError(f"{entry.title} cannot focus on {skill}. {why}")
    return tailored.options
