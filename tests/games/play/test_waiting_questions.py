from games.play import waiting_questions
from games.play.tables import PROJECTOR
from games.sessions import controls
from words.lexicon import standard_lexicon


def asked(driver, child):
    participant = driver.participant(child)
    question = waiting_questions.question_for(*driver.place(child), participant, standard_lexicon())
    return question, {
        "tablet_id": participant.tablet_id,
        "key": waiting_questions.question_key(participant),
    }


def mover_and_waiter(driver):
    live = driver.tables[0]
    [seat] = live.phase.waiting
    return live.players[seat].student, live.players[1 - seat].student


def test_a_waiting_childs_answer_is_practice_counts_once_and_scores_nothing(make_driver):
    driver = make_driver("octopus", 2).begin()
    _, waiter = mover_and_waiter(driver)
    before, (question, form) = driver.tables[0].state, asked(driver, waiter)
    assert asked(driver, waiter)[0] == question

    assert driver.do(waiting_questions.answer, **form, choice="z\0") is None
    for _ in range(2):
        driver.do(waiting_questions.answer, **form, choice=question.answer)

    attempt = driver.attempts(waiter).get()
    assert attempt.task == "blend-question"
    assert attempt.outcome == "right"
    assert attempt.intent == "known"
    assert driver.tables[0].state == before


def test_questions_give_way_to_a_turn_and_to_a_pause(make_driver):
    driver = make_driver("octopus", 2).begin()
    mover, waiter = mover_and_waiter(driver)
    question, form = asked(driver, waiter)
    assert asked(driver, mover)[0] is None
    driver.do(controls.pause)
    assert driver.do(waiting_questions.answer, **form, choice=question.answer) is None


def test_teams_get_no_questions(make_driver):
    driver = make_driver("octopus", mode="teams").start()
    assert driver.do(waiting_questions.answer, tablet_id=PROJECTOR, key="", choice="st") is None
