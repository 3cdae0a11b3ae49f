from django.urls import URLPattern, URLResolver, include, path

from games.views import demo, projector_cover, public, tutorials
from games.views.student import join, play, solo
from games.views.teacher import checks, console, controls, planning, printouts, projector, sessions


def _running(name: str, renderer: controls.Renderer) -> list[URLPattern]:
    return [
        path("screen/", controls.screen, {"renderer": renderer}, name=f"{name}-screen"),
        path("stream/", controls.stream, {"renderer": renderer}, name=f"{name}-stream"),
        path("word/", controls.rule_on_word, {"renderer": renderer}, name=f"{name}-word"),
        path("do/<slug:action>/", controls.act, {"renderer": renderer}, name=f"{name}-do"),
    ]


_session: list[URLPattern | URLResolver] = [
    path("", projector.page, name="projector"),
    *_running("projector", projector.render_projector),
    path("move/", projector.team_move, name="team-move"),
    path("draft/", projector.team_draft, name="team-draft"),
    path("learn/", tutorials.on_projector, name="projector-guide"),
    path("again/", sessions.play_again, name="session-again"),
    path("words/", checks.word_sheet, name="word-sheet"),
    path("paper/", printouts.pieces, name="session-paper"),
    path("console/", console.page, name="console"),
    path("console/", include(_running("console", console.render_console))),
]

_tablet = [
    path("", play.page, name="play"),
    path("screen/", play.screen, name="play-screen"),
    path("stream/", play.stream, name="play-stream"),
    path("move/", play.move, name="move"),
    path("draft/", play.draft, name="draft"),
    path("answer/", play.answer, name="answer"),
    path("meant/", play.meant, name="meant"),
    path("color/", play.choose_color, name="color"),
    path("again/", play.play_again, name="table-again"),
    path("choose/", solo.choose, name="solo-choose"),
    path("go-on/", solo.go_on, name="solo-go-on"),
    path("stop/", solo.stop, name="solo-stop"),
    path("leave/", play.leave, name="leave"),
    path("learn/", tutorials.on_tablet, name="play-guide"),
]

urlpatterns = [
    path("play/<int:session_id>/", include(_tablet)),
    path("sessions/<int:session_id>/", include(_session)),
    path("classrooms/<int:classroom_id>/", sessions.classroom_page, name="classroom"),
    path(
        "classrooms/<int:classroom_id>/play/<slug:game>/", sessions.new_session, name="new-session"
    ),
    path("classrooms/<int:classroom_id>/check/", checks.new_check, name="new-check"),
    path("classrooms/<int:classroom_id>/alone/", sessions.playing_alone, name="solo"),
    path("classrooms/<int:classroom_id>/practice/", planning.propose, name="practice-needs"),
    path("check/", sessions.check_tablets, name="check-tablets"),
    path("uncover/", projector_cover.lift, name="uncover"),
    path("join/", join.join, name="join"),
    path("join/<slug:code>/", join.names, name="names"),
    path("join/<slug:code>/<int:student_id>/", join.names, name="confirm"),
    path("class/<slug:bookmark>/", join.bookmark, name="bookmark"),
    path("card/<slug:token>/", join.card, name="card"),
    path("try/", public.try_tablet, name="try"),
    path("try/screen/", public.try_polling, name="try-screen"),
    path("try/stream/", public.try_streaming, name="try-stream"),
    path("rules/", public.rules, name="rules"),
    path("rules/<slug:game>/", public.rules, name="game-rules"),
    path("rules/<slug:game>/learn/", tutorials.for_anyone, name="guide"),
    path("demo/", demo.demo, name="demo"),
]
