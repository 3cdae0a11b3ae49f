"""Routes for classrooms, students, class lists and cards."""

from django.urls import include, path

from classrooms.roster.views import cards, class_lists, classrooms, student, student_list

_classroom = [
    path("students/", student_list.student_list, name="students"),
    path("students/new/", student_list.add_student, name="add-student"),
    path("students/add/", class_lists.add_students, name="add-students"),
    path("students/confirm/", class_lists.confirm_students, name="confirm-students"),
    path("students/export/", class_lists.export_students, name="export-students"),
    path("apart/", student_list.keep_apart, name="keep-apart"),
    path("apart/<int:pair_id>/remove/", student_list.allow_together, name="allow-together"),
    path("cards/", cards.class_cards, name="class-cards"),
    path("settings/", classrooms.classroom_settings, name="classroom-settings"),
    path("bookmark/replace/", classrooms.replace_bookmark, name="replace-bookmark"),
    path("archive/", classrooms.archive_classroom, name="archive-classroom"),
    path("restore/", classrooms.restore_classroom, name="restore-classroom"),
]

_student = [
    path("", student.edit_student, name="student"),
    path("absent/", student_list.mark_absent, name="mark-absent"),
    path("archive/", student.archive_student, name="archive-student"),
    path("restore/", student.restore_student, name="restore-student"),
    path("move/", student.move_student, name="move-student"),
    path("merge/", student.merge_student, name="merge-student"),
    path("card/", cards.student_card, name="student-card"),
    path("card/replace/", cards.replace_card, name="replace-card"),
]

urlpatterns = [
    path("", classrooms.home, name="home"),
    path("classrooms/new/", class_lists.new_classroom, name="new-classroom"),
    path("classrooms/<int:classroom_id>/", include(_classroom)),
    path("students/<int:student_id>/", include(_student)),
]
