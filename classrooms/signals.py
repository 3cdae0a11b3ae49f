"""Signals for other apps. Each is sent inside the transaction that makes the change."""

from django.dispatch import Signal

word_accepted = Signal()  # classroom, word
recordings_changed = Signal()  # classroom: after a teacher has recorded or deleted a clip
students_changed = Signal()  # classroom: after a name, an animal or a need has changed
student_leaving = Signal()  # student: before they are archived, moved, marked absent or erased
card_replaced = Signal()  # student
students_merging = Signal()  # kept, duplicate: before the duplicate is deleted
group_deleting = Signal()  # group: before it is deleted
bookmark_replaced = Signal()  # classroom
classroom_closing = Signal()  # classroom: before it is archived or erased
student_exporting = Signal()  # student: answer with a list of privacy.export.Section
sessions_in_use = Signal()  # classroom: answer with the titles of its unfinished sessions, by id
site_in_use = Signal()  # answer with whether a session is in play in any classroom
# classroom, session_ids: answer with a reports.audiences.Audience, by id, for each that was
# for only part of the class
session_audiences = Signal()
