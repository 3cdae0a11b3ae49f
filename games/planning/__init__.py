"""Planning from the reports: who sits together, what each table practices, and Today."""
