"""The options of Pea Pods, in a teacher's words."""

from games.engine.options import Setting, timer_choices
from games.peas.rules.options import MOST_FULL_ROUNDS, Checking

MENU = (
    Setting(
        "checking",
        "Who checks spelling",
        {
            Checking.REFEREE: "Referee: one try, and a misspelling’s peas are lost",
            Checking.COACH: "Coach: a misspelling comes back for another try",
            Checking.CHALLENGE: "Challenge: nobody, until a player asks",
        },
    ),
    Setting("seconds", "Time for a pass", timer_choices(10, 20, 30, 45, 60, 90, 120)),
    Setting("rounds", "Rounds", {count: str(count) for count in range(1, MOST_FULL_ROUNDS + 1)}),
    Setting(
        "strict_covering",
        "What must stay showing",
        {
            True: "A pea of the last player’s, and one of the first word",
            False: "Any one letter (cat → bat → hat is fine)",
        },
    ),
    Setting("lucky_pea", "Lucky pea", {True: "Swap a pea when no word fits", False: "Off"}),
    Setting(
        "auto_next",
        "After each tally",
        {False: "Wait for my “Next round”", True: "Go on by itself"},
    ),
)
