"""The web server: its start-up, its event streams, and the workers that a laptop embeds."""
