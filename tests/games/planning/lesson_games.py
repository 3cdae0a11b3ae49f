"""Plays games dealt from the lessons, asking for every hint, and counts what they offer."""

from collections import Counter
from time import process_time

from games.catalog import GAMES
from games.engine.protocol import Begin, Context, GoOn, Outcome, PhaseKind, Refusal
from games.engine.skill_words import places_of
from games.engine.tailoring import Goals
from words.decodable import Taught
from words.entries import key_of
from words.lessons import all_lessons
from words.lexicon import standard_lexicon

MOST_MOVES = 3000


def goals_by_lesson():
    """Yield each lesson with the goals of a group that has had every one before it."""
    taught = Taught()
    for lesson in all_lessons():
        taught = taught.after(lesson)
        words = tuple(map(key_of, lesson.dictated_words))
        yield lesson, Goals(words, dict.fromkeys(lesson.patterns, 1), taught=taught)


def measure(code, goals, games, rng, slowest):
    """Count over some gentle games of four seats. `slowest` gets the longest time of each step."""
    activity, lexicon = GAMES[code], standard_lexicon()
    counts = Counter(lessons=1)
    if not activity.suits(goals, lexicon):
        return counts
    counts["suited"] = 1
    for _ in range(games):
        options = activity.tailor(activity.rules.gentle, goals, lexicon, rng).options
        counts.update(words=len(goals.words), held=len(activity.words_on_show(options)))
        made, hinted, chances = play(activity.rules, options, 4, Context(lexicon, rng), slowest)
        counts.update(made=len(made), chances=chances, offered=len(made + hinted))
        counts["listed"] += sum(word in goals.words for word in made)
        counts["with pattern"] += sum(_shows_pattern(word, goals) for word in made)
        counts["untaught"] += sum(not goals.taught.allows(word) for word in made + hinted)
    return counts


def play(rules, options, seats, context, slowest):
    """Return the words made, the words hinted, and the passes or cards that could have been one."""
    setup = rules.set_up(options, seats)
    state, move, made, hinted = rules.start(setup), Begin(), [], []

    def timed(step, function, *arguments):
        began = process_time()
        result = function(*arguments)
        slowest[step] = max(slowest.get(step, 0), process_time() - began)
        return result

    for _ in range(MOST_MOVES):
        for event in timed("deal", rules.decide, state, move, context):
            attempts = rules.attempts(state, event)
            made += [each.written for each in attempts if each.outcome is Outcome.RIGHT]
            state = rules.apply(state, event)
        phase = rules.phase(state)
        if phase.kind is PhaseKind.OVER:
            return made, hinted, len(getattr(setup, "blends", ())) or options.rounds * seats**2
        if phase.kind is PhaseKind.BREAK:
            move = GoOn()
        else:
            hinted += timed("hint", _hinted_word, rules, state, phase.waiting[0], context)
            move = timed("move", rules.bot_move, state, phase.waiting[0], context, 0)
    raise AssertionError(f"This game did not end: {options}")


def _hinted_word(rules, state, seat, context):
    ask = rules.read_move({"type": "hint", "seat": seat})
    try:
        while events := rules.decide(state, ask, context):
            state = rules.advance(state, events)
    except Refusal:  # there is no hint for a spin
        return []
    view = rules.view(state, seat)
    hint = view.hint if hasattr(view, "hint") else view.me.hint
    return [hint.word] if hint and hint.word else []


def _shows_pattern(word, goals):
    return any(places_of(pattern, word) for pattern in goals.skills)
