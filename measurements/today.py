"""A week of Today for made-up children, in every lesson. docs/measurements.md has the method."""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import cycle
from random import Random
from statistics import mean, quantiles
from typing import Any

from classrooms.models import Student, WordList
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_for
from games.catalog import CATALOG
from games.engine.activity import AnyActivity
from games.engine.practice import StepKind
from games.engine.protocol import Begin, Context, GoOn, Outcome, PhaseKind
from games.planning.today.steps import steps_among
from measurements import empty_database
from tests.games.planning.today_children import (
    CHILDREN,
    LESSONS,
    MONDAY,
    Child,
    SimulatedDay,
    enroll,
    live_days,
    untaught_among,
)
from words.lexicon import standard_lexicon

OWN_LESSONS = dict(zip(CHILDREN, ("b-d-h", "ck", "un-re", "ck", "ck"), strict=True))
LISTS = (
    (1, "back sick duck neck rock pack lock luck"),
    (0, "the and see my go to like"),
    (1, "frog pond"),
    (2, "Monday Tuesday Friday April October"),
    (2, "didn't can't I'm we're it's they'll don't won't"),
    (2, "rain play train stay paint tray mail today wait away said they snail gray chain spray"),
    (3, "habitat predator camouflage ecosystem migrate burrow nocturnal prey"),
    (3, "quokka gnus zebus okapi"),
)
# Guessed seconds. A dictation is the word, its sentence and the word again.
TAP, DICTATION, RULE, CARD, THINKING, BREAK = 2, 6, 4, 6, 15, 8
SLIPS = 0.2  # in a sort or a game


def play(activity: AnyActivity, options: Any, rng: Random) -> tuple[list[str], list[str], float]:
    """Return the words that the child makes, those that a computer player does, and the seconds."""
    rules, context = activity.rules, Context(standard_lexicon(), rng)
    state = rules.start(rules.set_up(options, 2 if activity.at_tables else 1))
    made: tuple[list[str], list[str]] = [], []
    move: Any = Begin()
    seconds = 0.0
    while True:
        for event in rules.decide(state, move, context):
            for each in rules.attempts(state, event):
                made[each.seat].extend([each.written] * (each.outcome is Outcome.RIGHT))
                seconds += THINKING * (each.seat == 0)
            state = rules.apply(state, event)
        if (phase := rules.phase(state)).kind is PhaseKind.OVER:
            return *made, seconds
        if phase.kind is PhaseKind.BREAK:
            move, seconds = GoOn(), seconds + BREAK
        else:
            seat = phase.waiting[0]
            move = rules.bot_move(state, seat, context, SLIPS * (seat == 0))
            seconds += TAP if seat == 0 else activity.bot_seconds * (not phase.round.together)


def spelling_seconds(day: SimulatedDay) -> float:
    taps: int = sum(len(each.laid) for each in day.attempts) + day.moves
    right: int = sum(each.outcome == "right" for each in day.attempts)
    return TAP * taps + DICTATION * right + RULE * (len(day.attempts) - right)


def measure(student: Student, child: Child, rng: Random, *, verbose: bool) -> list[Counter[str]]:
    """Live one week, and return each day's counts."""
    week = week_for(student)
    listed = {each.word.lower() for each in week.words}
    in_lesson = listed | {word.lower() for word in (week.lesson.sort_words if week.lesson else ())}
    counted, unasked, latest = [], set(listed), dict.fromkeys(CATALOG, -1)
    for number, day in enumerate(live_days(student, child, rng)):
        dealt = {
            code: dealt_options
            for code, each in CATALOG.items()
            if each.for_practice
            and (dealt_options := each.for_practice(day.assignment, standard_lexicon(), rng))
        }
        steps = steps_among([CATALOG[code] for code in sorted(dealt, key=latest.__getitem__)])
        counts = Counter({"days": 1, " ".join(each.step_kind for each in steps): 1})
        lines = []
        for activity in steps:
            latest[activity.code], kind = number, activity.step_kind
            options: Any = dealt[activity.code]
            if kind is StepKind.SPELL:
                own = [each.intended for each in day.first_tries]
                seen, seconds = day.words, spelling_seconds(day)
            else:
                own, seen, seconds = play(activity, options, rng)
            if kind is StepKind.SORT:
                own = [card.word.text for card in options.cards]
                seen = [header.key_word.text for header in options.headers]
                seconds += CARD * len(own)
            for name in (kind, "all"):
                counts[f"{name} words"] += len(own)
                counts[f"{name} listed"] += sum(word.lower() in listed for word in own)
                counts[f"{name} seconds"] += round(seconds)
            counts["with the lesson's sort words"] += len(own)
            counts["with the lesson's sort listed"] += sum(w.lower() in in_lesson for w in own)
            counts[f"{activity.code} steps"] += 1
            counts[f"{activity.code} step seconds"] += round(seconds)
            counts["untaught"] += len(untaught_among(own + seen, student))
            if kind is not StepKind.SPELL:
                lines.append(f"{activity.code}: {' '.join(own)}")
        counts["support"] = round(100 * mean(each.support for each in day.first_tries))
        unasked -= {each.intended.lower() for each in day.first_tries}
        counts.update({"list words": len(listed), "unasked": len(unasked)})
        counted.append(counts)
        if verbose:
            tries = (
                f"{each.intended}{each.support}{'' if each.outcome == 'right' else '!'}"
                for each in day.first_tries
            )
            print(f"  day {number + 1}:", *tries, "|", " | ".join(lines))
    return counted


def report(title: str, weeks: list[list[Counter[str]]]) -> None:
    days = [day for week in weeks for day in week]
    total: Counter[str] = sum(days, Counter())
    print(f"{title}: {len(days)} days, {total['untaught']} untaught words")
    for name in (*StepKind, "all", "with the lesson's sort"):
        if shares := [d[f"{name} listed"] / d[f"{name} words"] for d in days if d[f"{name} words"]]:
            share = total[f"{name} listed"] / total[f"{name} words"]
            low = sum(each < 0.6 for each in shares)
            print(f"  {name}: {share:.0%} listed, least {min(shares):.0%}, {low} days under 60%")
    support = (mean(week[day]["support"] for week in weeks) / 100 for day in range(len(weeks[0])))
    print("  support by day:", *(f"{each:.1f}" for each in support))
    tenths = quantiles((day["all seconds"] / 60 for day in days), n=10, method="inclusive")
    each_step = (
        f"{code} {total[f'{code} step seconds'] / total[f'{code} steps'] / 60:.1f}"
        for code in CATALOG
        if total[f"{code} steps"]
    )
    print(f"  minutes: {tenths[0]:.1f}, {tenths[4]:.1f}, {tenths[8]:.1f};", ", ".join(each_step))
    thursdays: Counter[str] = sum((week[3] for week in weeks), Counter())
    print(f"  not asked by Thursday: {thursdays['unasked']} of {thursdays['list words']} words")
    print("  steps:", {key: n for key, n in total.items() if set(key.split()) <= set(StepKind)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="take every nth lesson")
    parser.add_argument("--verbose", action="store_true", help="print every lesson's words too")
    options = parser.parse_args()
    rng, kinds = Random(options.seed), cycle(CHILDREN.values())
    weeks = defaultdict(list)
    with empty_database():
        for name, child in CHILDREN.items():
            print(f"{name}, in {OWN_LESSONS[name]} (each word has its support, and ! if missed)")
            student = enroll(child, LESSONS[OWN_LESSONS[name]])
            weeks[name].append(measure(student, child, rng, verbose=True))
        for lesson in list(LESSONS.values())[:: options.every]:
            child = replace(next(kinds), grade=lesson.grade)
            student = enroll(child, lesson)
            weeks["Lessons"].append(measure(student, child, rng, verbose=options.verbose))
        for grade, words in LISTS:
            print(f"Grade {grade}, with the list: {words}")
            child = replace(CHILDREN["improving"], grade=grade, placement="")
            classroom = (student := enroll(child)).classroom
            saved = WordList.objects.create(
                classroom=classroom, author=classroom.teachers.get(), words=words.split()
            )
            set_week(classroom.groups.get(), saved, on=MONDAY)
            weeks["Teachers' lists"].append(measure(student, child, rng, verbose=True))
        for name, child in CHILDREN.items():
            print(f"{name}, with no week")
            weeks["No week"].append(measure(enroll(child), child, rng, verbose=True))
    for title, lived in weeks.items():
        report(title, lived)


if __name__ == "__main__":
    main()
