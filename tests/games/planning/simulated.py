"""A simulated class with planted weaknesses plays one printed session and one tailored one."""

from collections import Counter

from msgspec.structs import replace

from classrooms.reports.learner.steps import rank_of
from games.catalog import GAMES
from games.engine.protocol import Begin, Context, GoOn, PhaseKind
from games.engine.skill_words import places_of
from games.octopus.rules import events as octopus_events
from games.octopus.rules.decks import fits
from games.peas.rules import events as peas_events
from games.peas.rules.placements import familiar_placements
from games.peas.rules.state import pod_in_front_of
from games.planning.groups import tables_for
from games.planning.needs import Needs, Urgency
from games.planning.table_skills import goals_for, own_skills, skills_for
from words.lexicon import standard_lexicon
from words.skills import SKILLS

KINDS = ("patterns", "skills")  # weak at two patterns of a skill, or at all of it
PLANTED = (
    *("short-e", "short-u", "digraphs", "l-blends", "r-blends", "s-blends"),
    *("final-blends", "silent-e", "vowel-teams"),
)
SECURE = ("final-consonants", "short-a", "short-i", "short-o")
OFFERED = [code for code in SKILLS if code in (*PLANTED, *SECURE)]
LONGEST_WORD = 5  # that a child is expected to find
MOST_MOVES = 3000


def planted_class(kind, rng, size):
    """Each student's needs, and the patterns at which they really are weak."""
    students = {}
    for student in range(size):
        skill = rng.choice(PLANTED)
        patterns = SKILLS[skill].patterns
        weak = tuple(rng.sample(patterns, min(2, len(patterns)))) if kind == "patterns" else ()
        rank = rank_of(skill)
        needs = Needs({skill: Urgency.NEED}, {skill: weak}, set(SECURE), level=rank, ceiling=rank)
        students[student] = needs, weak or (skill,)
    return students


def measure(game, kind, rng, *, mixed=False, size=24):
    activity, lexicon = GAMES[game], standard_lexicon()
    students = planted_class(kind, rng, size)
    needs = {student: its for student, (its, _) in students.items()}
    total = Counter(students=size)
    for table in tables_for(needs, frozenset(), rng, mixed=mixed):
        seated = [needs[student] for student in table]
        skills = skills_for(seated, OFFERED, own_pieces=bool(activity.tailor_seats))
        goals = goals_for(seated, skills)
        tailored = activity.tailor(activity.rules.printed, goals, lexicon, rng).options
        if activity.tailor_seats:
            own = [goals_for([each], own_skills(each, skills)).skills for each in seated]
            tailored = activity.tailor_seats(tailored, own)
        weak = [students[student][1] for student in table]
        for way, options in (("printed", activity.rules.printed), ("tailored", tailored)):
            counts = _play(activity.rules, options, weak, Context(lexicon, rng))
            total.update({(way, what): count for what, count in counts.items()})
    return total


def _play(rules, options, weak, context):
    setup = rules.set_up(options, len(weak))
    state, move, counts = rules.start(setup), Begin(), Counter()
    # The students know nothing of star words: they choose as they would in the printed game.
    unaware = replace(setup, options=rules.printed)
    for _ in range(MOST_MOVES):
        for event in rules.decide(state, move, context):
            for attempt in rules.attempts(state, event):
                practiced = _places(weak[attempt.seat], attempt.written)
                is_built = attempt.blend or not practiced.isdisjoint(attempt.laid)
                counts["tries"] += bool(practiced and is_built)
            state = rules.apply(state, event)
            counts["chances"] += _chances(state, event, weak, context.lexicon)
        phase = rules.phase(state)
        if phase.kind is PhaseKind.OVER:
            counts["below zero"] = sum(score < 0 for score in rules.scores(state))
            return counts
        if phase.kind is PhaseKind.BREAK:
            move = GoOn()
        else:
            move = rules.bot_move(replace(state, setup=unaware), phase.waiting[0], context, 0)
    raise AssertionError(f"This game did not end: {options}")


def _chances(state, event, weak, lexicon):
    """Passes, or blend cards picked up, with which a familiar word of the weakness can be made."""
    if isinstance(event, peas_events.PassBegan):
        return sum(_can_lay(state, seat, weak[seat], lexicon) for seat in state.waiting)
    if isinstance(event, octopus_events.PickedUp | octopus_events.Took):
        return sum(
            any(
                fit.familiar and _places(weak[event.seat], fit.blend + fit.ending)
                for fit in fits([blend], state.mover.cards, lexicon)
            )
            for blend in state.turn.hand
        )
    return 0


def _can_lay(state, seat, weakness, lexicon):
    pod, hand = pod_in_front_of(state, seat), state.seats[seat].hand
    return any(
        len(each.word) <= LONGEST_WORD and not _places(weakness, each.word).isdisjoint(each.laid)
        for each in familiar_placements(pod, hand, state.setup, lexicon)
    )


def _places(weakness, word):
    return frozenset().union(*(places_of(each, word) for each in weakness))
