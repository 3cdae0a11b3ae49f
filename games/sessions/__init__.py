"""Services for a whole session: its lifecycle, joining, teacher controls, solo play, cleanup."""
