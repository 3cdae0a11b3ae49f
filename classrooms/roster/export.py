"""Exports a classroom's students as a CSV file that the parser reads back exactly."""

from classrooms.models import Classroom
from classrooms.roster.parser import OWN_HEADING
from classrooms.spreadsheets import csv_bytes


def class_list_csv(classroom: Classroom) -> bytes:
    rows = classroom.students.enrolled().values_list("given", "family", "avatar")
    return csv_bytes([("First name", "Last name", OWN_HEADING), *rows])
