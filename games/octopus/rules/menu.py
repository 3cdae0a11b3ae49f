"""The options of Octopus Blends, in a teacher's words."""

from games.engine.options import Setting, timer_choices

MENU = (
    Setting("short", "Length", {False: "Full game: 24 blends", True: "Short game: 16 blends"}),
    Setting("seconds", "Time for a turn", timer_choices(10, 20, 30, 45, 60, 90, 120)),
    Setting("taking", "Taking another player’s blend", {True: "Allowed", False: "Spin again"}),
    Setting("penalty", "An unused ending", {True: "Costs a point", False: "Costs nothing"}),
)
