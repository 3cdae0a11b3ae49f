"""The text of `wordpods --help`."""

from pathlib import Path

import django
from django.core.management import get_commands, load_command_class

_OUR_PACKAGES = ("classrooms", "config", "games")


def command_list(program: str) -> str:
    """List our own commands, each with the first sentence of its help. Django's are left out."""
    django.setup()
    summaries = {
        name: load_command_class(app, name).help.partition(". ")[0].removesuffix(".")
        for name, app in sorted(get_commands().items())
        if app.partition(".")[0] in _OUR_PACKAGES
    }
    name, width = Path(program).name, max(map(len, summaries))
    return "\n".join(
        [
            f"Usage: {name} [COMMAND] [OPTIONS]",
            "",
            *(f"  {command:<{width}}  {summary}." for command, summary in summaries.items()),
            "",
            f"With no command, it runs `serve`. For a command's options: {name} COMMAND --help",
        ]
    )
