"""Time in a session: phase deadlines, the bell, and the code that acts when a timer runs out."""
