from games.play import waiting_questions
from games.play.tables import PROJECTOR
from games.sessions import controls
from words.lexicon import standard_lexicon


def asked(lesson, child):
    arrival = lesson.arrival(child)
    question = waiting_questions.question_for(*lesson.place(child), arrival, standard_lexicon())
    return question, {"device": arrival.tablet_id, "key": waiting_questions.question_key(arrival)}


def mover_and_waiter(lesson):
    live = lesson.tables[0]
    [seat] = live.phase.waiting
    return live.players[seat].student, live.players[1 - seat].student


def test_a_waiting_childs_answer_is_practice_counts_once_and_scores_nothing(lesson_of):
    lesson = lesson_of("octopus", 2).begin()
    _, waiter = mover_and_waiter(lesson)
    before, (question, form) = lesson.tables[0].state, asked(lesson, waiter)
    assert asked(lesson, waiter)[0] == question

    assert lesson.do(waiting_questions.answer, **form, choice="z\0") is None
    for _ in range(2):
        lesson.do(waiting_questions.answer, **form, choice=question.answer)

    attempt = lesson.attempts(waiter).get()
    assert (attempt.task, attempt.outcome, attempt.intent) == ("blend-question", "right", "known")
    assert lesson.tables[0].state == before


def test_questions_give_way_to_a_turn_and_to_a_pause(lesson_of):
    lesson = lesson_of("octopus", 2).begin()
    mover, waiter = mover_and_waiter(lesson)
    question, form = asked(lesson, waiter)
    assert asked(lesson, mover)[0] is None
    lesson.do(controls.pause)
    assert lesson.do(waiting_questions.answer, **form, choice=question.answer) is None


def test_teams_get_no_questions(lesson_of):
    lesson = lesson_of("octopus", mode="teams").start()
    assert lesson.do(waiting_questions.answer, device=PROJECTOR, key="", choice="st") is None
