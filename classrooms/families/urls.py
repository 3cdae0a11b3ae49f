"""The URLs of families' pages, and of the teacher's pages for sharing them."""

from django.urls import include, path

from classrooms.families.views import classroom, handouts, public, student, week_sheet

_classroom = [
    path("", classroom.families, name="families"),
    path("sharing/", classroom.share_class, name="share-class"),
    path("letters/", classroom.letters, name="class-letters"),
    path("print/", handouts.print_class, name="print-class"),
    path("pdfs/", handouts.class_pdfs, name="class-pdfs"),
]

_student = [
    path("family/", student.family, name="family"),
    path("family/sharing/", student.share_student, name="share-student"),
    path("family/preview/", public.preview, name="preview-parent-page"),
    path("family/print/", handouts.print_student, name="print-student"),
    path("family/pdf/", handouts.student_pdf, name="student-pdf"),
    path("links/", student.make_link, name="make-parent-link"),
    path("links/<int:link_id>/", student.show_link, name="parent-link"),
    path("links/<int:link_id>/revoke/", student.revoke_link, name="revoke-parent-link"),
]

urlpatterns = [
    path("classrooms/<int:classroom_id>/families/", include(_classroom)),
    path("students/<int:student_id>/", include(_student)),
    path("groups/<int:group_id>/sheet/", week_sheet.week_sheet, name="week-sheet"),
    path("parent/<slug:token>/", public.parent_report, name="parent-report"),
    path("parent/<slug:token>/pdf/", public.parent_pdf, name="parent-pdf"),
    path("parent/<slug:token>/opened/", public.record_opened, name="parent-opened"),
]
