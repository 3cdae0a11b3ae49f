"""The routes of sessions, tablets and the games' public pages."""

from django.urls import URLPattern, URLResolver, include, path

from games.views import demo, projector_cover, public, recordings, tutorials
from games.views.student import bonus_words, garden, join, mending, play, solo
from games.views.teacher import (
    check_results,
    checks,
    console,
    controls,
    join_requests,
    planning,
    printouts,
    projector,
    sessions,
    sittings,
    teach,
    today_grid,
    week,
)


def _live_page_urls(name: str, renderer: controls.Renderer) -> list[URLPattern]:
    return [
        path("screen/", controls.screen, {"renderer": renderer}, name=f"{name}-screen"),
        path("stream/", controls.stream, {"renderer": renderer}, name=f"{name}-stream"),
        path("word/", controls.rule_on_word, {"renderer": renderer}, name=f"{name}-word"),
        path("do/<slug:action>/", controls.run_action, {"renderer": renderer}, name=f"{name}-do"),
    ]


_session: list[URLPattern | URLResolver] = [
    path("", projector.page, name="projector"),
    *_live_page_urls("projector", projector.render_projector),
    path("move/", projector.team_move, name="team-move"),
    path("draft/", projector.team_draft, name="team-draft"),
    path("learn/", tutorials.projector_tutorial, name="projector-tutorial"),
    path("again/", sessions.play_again, name="session-again"),
    path("words/", checks.word_sheet, name="word-sheet"),
    path("results/", check_results.results, name="check-results"),
    path("groups/", check_results.use_groups, name="adopt-groups"),
    path("make-up/", check_results.make_up, name="make-up"),
    path("answers/", check_results.grid, name="paper-answers"),
    path("paper/", printouts.pieces, name="session-paper"),
    path("who-played/", sittings.page, name="session-sittings"),
    path("who-played/give/", sittings.give, name="give-sitting"),
    path("console/", console.page, name="console"),
    path("console/", include(_live_page_urls("console", console.render_console))),
]

_tablet = [
    path("", play.page, name="play"),
    path("screen/", play.screen, name="play-screen"),
    path("stream/", play.stream, name="play-stream"),
    path("pong/", play.pong, name="play-pong"),
    path("move/", play.move, name="move"),
    path("draft/", play.draft, name="draft"),
    path("take/", play.take_tablet, name="take-tablet"),
    path("bonus/", bonus_words.ask, name="bonus-word"),
    path("bonus/away/", bonus_words.put_away, name="bonus-away"),
    path("bonus/answer/", bonus_words.answer, name="bonus-answer"),
    path("mend/", mending.open_mend, name="mend"),
    path("mend/word/", mending.choose_word, name="mend-word"),
    path("mend/tiles/", mending.check_tiles, name="mend-tiles"),
    path("mend/skip/", mending.skip, name="mend-skip"),
    path("color/", play.choose_color, name="color"),
    path("again/", play.play_again, name="table-again"),
    path("choose/", solo.choose_activity, name="solo-choose"),
    path("go-on/", solo.end_break, name="solo-go-on"),
    path("stop/", solo.stop, name="solo-stop"),
    path("garden/", garden.page, name="garden"),
    path("leave/", play.leave, name="leave"),
    path("learn/", tutorials.tablet_tutorial, name="play-tutorial"),
]

urlpatterns = [
    path("play/<int:session_id>/", include(_tablet)),
    path("sessions/<int:session_id>/", include(_session)),
    path("classrooms/<int:classroom_id>/", week.classroom_page, name="classroom"),
    path(
        "classrooms/<int:classroom_id>/play/<slug:game>/", sessions.new_session, name="new-session"
    ),
    path(
        "classrooms/<int:classroom_id>/week/play/<slug:game>/", sessions.week_play, name="week-play"
    ),
    path("classrooms/<int:classroom_id>/check/", checks.new_check, name="new-check"),
    path("classrooms/<int:classroom_id>/week/check/", checks.week_check, name="week-check"),
    path("classrooms/<int:classroom_id>/placement/", checks.new_placement, name="new-placement"),
    path("classrooms/<int:classroom_id>/alone/", sessions.open_or_close_solo, name="solo"),
    path("classrooms/<int:classroom_id>/today/", today_grid.page, name="today-grid"),
    path("classrooms/<int:classroom_id>/practice/", planning.propose, name="practice-needs"),
    path("groups/<int:group_id>/teach/", teach.teach, name="teach"),
    path("recordings/<slug:token>/", recordings.recording, name="recording"),
    path("check/", sessions.tablet_test_help, name="tablet-test-help"),
    path("waiting/", join_requests.banner, name="waiting-banner"),
    path("uncover/", projector_cover.uncover, name="uncover"),
    path("join/", join.join, name="join"),
    path("join/<slug:code>/", join.names, name="names"),
    path("join/<slug:code>/<int:student_id>/", join.names, name="confirm"),
    path("class/<slug:bookmark>/", join.bookmark, name="bookmark"),
    path("class/<slug:bookmark>/<int:student_id>/", join.bookmark, name="bookmark-confirm"),
    path("next-game/", join.next_game, name="next-game"),
    path("card/<slug:token>/", join.card, name="card"),
    path("try/", public.tablet_test, name="tablet-test"),
    path("try/screen/", public.tablet_test_screen, name="tablet-test-screen"),
    path("try/stream/", public.tablet_test_stream, name="tablet-test-stream"),
    path("rules/", public.rules, name="rules"),
    path("rules/<slug:game>/", public.rules, name="game-rules"),
    path("rules/<slug:game>/learn/", tutorials.public_tutorial, name="tutorial"),
    path("demo/", demo.demo, name="demo"),
]
