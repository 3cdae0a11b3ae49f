"""Pages for classrooms, students, class lists and cards."""
