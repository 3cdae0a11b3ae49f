"""The URLs of teachers' reports."""

from django.urls import include, path

from classrooms.reports.views import classroom, corrections, progress, student, word_sorts

_class = [
    path("", classroom.class_reports, name="class-reports"),
    path("spelling/", classroom.spelling_map, name="spelling-map"),
    path("blends/", classroom.blend_map, name="blend-map"),
    path("checks/", classroom.check_gradebook, name="gradebook"),
    path("terms/", classroom.term_report, name="term-report"),
    path("terms/set/", corrections.set_terms, name="set-terms"),
    path("sessions/", classroom.session_list, name="session-list"),
    path("sessions/<int:session_id>/", classroom.session_summary, name="session-summary"),
    path("sessions/<int:session_id>/strike/", corrections.strike_session, name="strike-session"),
    path("taught/", corrections.not_yet_taught, name="not-yet-taught"),
    path("export/", classroom.export_reports, name="export-reports"),
    path("rebuild/", corrections.rebuild_reports, name="rebuild-reports"),
    path("retry/", progress.retry_jobs, name="retry-report-jobs"),
]

_student = [
    path("", student.student_report, name="student-report"),
    path("blends/", student.blend_report, name="blend-report"),
    path("progress/", student.student_progress, name="student-progress"),
    path("conference/", student.conference, name="conference"),
    path("tries/", student.student_attempts, name="student-tries"),
    path("tries/<int:attempt_id>/strike/", corrections.strike_attempt, name="strike-try"),
    path("tries/<int:attempt_id>/meant/", corrections.correct_attempt, name="correct-try"),
    path("doubtful/", corrections.count_doubtful, name="count-doubtful"),
    path("overrule/", corrections.overrule, name="overrule"),
    path("rebuild/", corrections.rebuild_report, name="rebuild-report"),
]

_words = [path("sorts/", word_sorts.word_sorts, name="word-sorts")]

urlpatterns = [
    path("classrooms/<int:classroom_id>/reports/", include(_class)),
    path("students/<int:student_id>/report/", include(_student)),
    path("classrooms/<int:classroom_id>/words/", include(_words)),
]
