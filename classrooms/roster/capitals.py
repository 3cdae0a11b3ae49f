"""Gives ordinary capitals to a name that a list has all in capitals, or with none."""

import re

from classrooms.names import Name

_INITIALS = re.compile(r"[B-DF-HJ-NP-TV-XZ]{2}|[AEO]J")
_AFTER_MC = re.compile(r"(?<=\bMc)\w")
_NUMERAL = re.compile(r"(?<= )(?:Ii|Iii|Iv)$")
_PARTICLE = re.compile(r"\b(?:Van|Von|Der|Den|De|Del|La|Las|Los|Da|Dos|Bin|Bint)(?= )")


def with_tidy_capitals(name: Name) -> Name:
    """A part that mixes cases, such as "deShawn", stays. So do initials, such as "TJ"."""
    given = name.given if _INITIALS.fullmatch(name.given) else _tidy(name.given)
    family = _tidy(name.family)
    if family != name.family:
        family = _PARTICLE.sub(lambda particle: particle[0].lower(), family)
    return Name(given, family)


def _tidy(part: str) -> str:
    if not (part.isupper() or part.islower()):
        return part
    titled = _AFTER_MC.sub(lambda letter: letter[0].upper(), part.title())
    return _NUMERAL.sub(lambda numeral: numeral[0].upper(), titled)
