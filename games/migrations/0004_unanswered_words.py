from django.apps.registry import Apps
from django.db import migrations


def mark_practice(apps: Apps, schema_editor: object) -> None:
    solo = apps.get_model("games", "GameSession").objects.filter(mode="solo")
    attempts = apps.get_model("classrooms", "Attempt").objects
    attempts.filter(session_id__in=solo.values("pk")).update(practice=True)


def store_unanswered_words(apps: Apps, schema_editor: object) -> None:
    Attempt = apps.get_model("classrooms", "Attempt")
    checks = apps.get_model("games", "GameSession").objects.filter(game="check", status="ended")
    for session in list(checks.exclude(mode="solo")):
        games = apps.get_model("games", "Game").objects.filter(table__session=session, broken=False)
        reached = {game.table_id: game.snapshot.get("number", -1) for game in games.order_by("pk")}
        sittings = apps.get_model("games", "Sitting").objects.filter(table__session=session)
        latest_sitting = {each.student_id: each for each in sittings.order_by("pk")}
        attempts = list(Attempt.objects.filter(session_id=session.pk).order_by("made_at", "pk"))
        for student_id in session.participants.values_list("student", flat=True):
            sitting = latest_sitting.get(student_id)
            if sitting is None or sitting.table_id not in reached:
                continue
            words = session.options.get("words", [])
            if not session.options.get("recorded"):
                words = words[: reached[sitting.table_id] + 1]
            own = [each for each in attempts if each.student_id == student_id]
            Attempt.objects.bulk_create(
                Attempt(
                    student_id=student_id,
                    made_at=own[-1].made_at if own else sitting.started_at,
                    task="dictation",
                    outcome="unanswered",
                    intended=word,
                    intent="known",
                    laid=[],
                    choices=[],
                    finished=False,
                    first_try=True,
                    aided=False,
                    rare=False,
                    session_struck=any(each.session_struck for each in attempts),
                    session_id=session.pk,
                    sitting=sitting.pk,
                    origin=f"unanswered:{sitting.pk}:{number}",
                )
                for number, word in enumerate(dict.fromkeys(words))
                if all(each.intended != word for each in own)
            )


class Migration(migrations.Migration):
    """Tells stored practice from checks, and gives ended checks their unanswered words."""

    dependencies = [
        ("classrooms", "0006_practice_and_unanswered"),
        ("games", "0003_participant_and_sitting"),
    ]

    operations = [
        migrations.RunPython(mark_practice, migrations.RunPython.noop),
        migrations.RunPython(store_unanswered_words, migrations.RunPython.noop),
    ]
