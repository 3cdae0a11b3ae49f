"""Django's SQLite backend, with the data folder made when it is first needed."""
