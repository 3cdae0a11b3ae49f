"""Simulated children play a game each week, and spell bonus words while they wait."""

from random import Random

from msgspec.structs import replace

from classrooms.reports.learner import Status, dictated
from classrooms.reports.learner.bonus_words import LOOKS_BACK, next_bonus_word, recorded_words
from classrooms.reports.learner.word_choice import skills_to_check
from games.planning.needs import usual_level
from tests.classrooms.reports.learner import trials
from tests.classrooms.reports.learner.children import day_of
from tests.games.timers.timed_table import SPREAD_OF_CHILDREN, SPREAD_OF_MOVES, USUAL_SECONDS
from words.features import marks_of
from words.simulated_spellers import STAGES, Kind, make_speller, stage_of

GRADE = 1
OF_GRADE = skills_to_check([], grade=GRADE, untaught=set())
PASSES, TURNS_EACH, MOST_SECONDS = 12, 6, 60  # of a Gentle game at a table of four
WORD_SECONDS = 20  # to ask for a word, hear it, spell it and see the verdict
IGNORED = 1 / 5
PLANTED = (Kind.DROPS_L_AND_R, Kind.GAMES_ONLY, Kind.SWAPS_E_AND_I)
WHOLE_STEPS = ("short-vowel", "digraph", "blend", "long-vowel")


def waits(game, rng):
    """The seconds of each wait of one child, at the paces that the bell is measured with."""
    paces = [USUAL_SECONDS[game] * rng.lognormvariate(0, SPREAD_OF_CHILDREN) for _ in range(4)]
    for _ in range(PASSES if game == "peas" else TURNS_EACH):
        goes = [min(pace * rng.lognormvariate(0, SPREAD_OF_MOVES), MOST_SECONDS) for pace in paces]
        yield max(goes) - goes[0] if game == "peas" else sum(goes[1:])


def offers(game, most_in_a_wait, rng):
    return sum(min(int(wait / WORD_SECONDS), most_in_a_wait) for wait in waits(game, rng))


def lessons(child, weeks, rng, *, most_in_a_wait, check=None, write=None):
    """Return the child's rows after so many lessons, of the two games in turn.

    `check` is "aloud" for a check in each lesson, or "tablets" for one with follow-ups.
    """
    rows, games = [], rng.sample(["peas", "octopus"], 2)
    for week in range(weeks):
        if check:
            checked = [row for row in rows if not row.bonus]
            words = trials.words_of_week("class", [], [checked], week, rng, OF_GRADE)
            if check == "tablets":
                learners = [trials.learner_of(rows, week)]
                skills = skills_to_check(learners, grade=GRADE, untaught=set())
                words += trials.follow_ups(learners, checked, words, week, skills)
            rows += trials.sit(child, words, week, rng)
        learner, game = trials.learner_of(rows, week - (not check)), games[week % 2]
        if game == "peas":
            own = trials.play(child, week, rng)
            rows += [replace(row, day=day_of(week)) for row in own]
        for _ in range(offers(game, most_in_a_wait, rng)):
            if rng.random() >= IGNORED:
                earlier = [row for row in rows if row.task == "dictation"][-LOOKS_BACK:]
                word = next_bonus_word(
                    learner, earlier, among=recorded_words(), usual=usual_level(GRADE), rng=rng
                )
                written = write(word) if write else child.write(word, week, rng)
                row = dictated(written, word, day_of(week), 100 + week)
                rows.append(replace(row, bonus=True, practice=True))
    return rows


def findings(seeds, weeks, **choices):
    """How often each kind of weakness is named as a need, and how often a sound skill is."""
    shares = trials.Shares()
    for seed in seeds:
        rng = Random(seed)
        step = WHOLE_STEPS[seed % len(WHOLE_STEPS)]
        children = [make_speller(kind, rng) for kind in (*PLANTED, Kind.DR_AND_TR)]
        for child in [*children, make_speller(Kind.STEADY, rng, STAGES.index(step))]:
            rows = lessons(child, weeks, rng, **choices)
            learner = trials.learner_of(rows, weeks - 1)
            skills = {focus.skill for focus in learner.needs}
            if child.kind in PLANTED:
                shares.note("one or two weak skills named", skills & child.weak)
            elif child.kind is Kind.DR_AND_TR:
                shares.note("dr and tr named, or r-blends", "r-blends" in skills)
            else:
                shares.note("a weak step named", step in map(stage_of, skills))
            for code in {
                mark.skill for row in rows for mark in marks_of(row.intended)
            } & trials.SKILLS.keys():
                if trials.chance_at(child, code, 0) >= trials.SOUND:
                    is_need = learner.standing(code).status is Status.NEED
                    shares.note("sound skill called a need", is_need)
    return shares


def tappers(seeds, **choices):
    """Children who spell everything well, but do not try at bonus words."""
    shares = trials.Shares()
    for seed in seeds:
        rng = Random(seed)
        child, masher = (
            make_speller(Kind.STEADY, rng, len(STAGES)),
            make_speller(Kind.RANDOM_KEYS, rng),
        )

        def mash(word, masher=masher, rng=rng):
            return masher.write(word, 0, rng)

        def careless(word, child=child, rng=rng):
            return rng.choice([child.write(word, 0, rng), word[0], mash(word)])

        for name, write in {"random": mash, "careless": careless, "honest": None}.items():
            learner = trials.learner_of(lessons(child, 4, rng, write=write, **choices), 3)
            shares.note(f"{name}: given a need", learner.needs)
            shares.note(f"{name}: flagged", learner.doubtful)
    return shares
