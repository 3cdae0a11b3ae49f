"""Classrooms and their students: class lists, enrollment and cards."""
