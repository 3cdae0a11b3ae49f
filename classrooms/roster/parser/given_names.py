"""Common first names. They only tip a guess between columns, and never judge one student."""

from collections.abc import Sequence

from classrooms.roster.parser.names import fold, word_set

# Names that are just as often family names (Lee, Martin, Taylor) are left out on purpose.
_COMMON = word_set(
    """aaliyah aaron abby abigail adam addison adrian ahmed aiden aisha alejandro alex alexander
    alice alyssa amara amelia amir amy ana andrea andrew angel ann anna anne anthony aria ariana
    asher aubrey audrey aurora ava avery axel bella ben benjamin beth bob brandon brian brianna
    caleb camila carlos caroline charles charlie charlotte chloe christopher claire clara connor
    daisy daniel daniela david diego dominic dylan eleanor elena eli eliana elias elijah elizabeth
    ella ellie emilia emily emma eric ethan eva evan evelyn ezra fatima finn gabriel gabriela
    genesis gianna grace hailey hannah harper hazel henry ian iris isaac isabel isabella isaiah
    isla ivy jack jacob jade jake james jane jasmine jason jayden jeremiah jessica jesus jo joe
    john jonathan jorge jose joseph joshua josiah juan julia julian kai kate katie kayla kevin
    layla leah leo levi liam lillian lily linh lou luca lucas lucia lucy luis luke luna lynn
    madison mae maria marie mark mary mason mateo matthew max maya mei mia michael miguel mike
    mila mohammed molly muhammad naomi natalie nathan nicholas noah nora nova oliver olivia omar
    oscar owen pablo paisley paul pedro penelope peter priya rachel riley robert ruby ryan sadie
    sam samantha samuel santiago sara sarah savannah scarlett sebastian sofia sophia sophie stella
    sue theo theodore tim tobias tom valentina valeria victoria violet william willow wyatt xavier
    ximena yusuf zachary zara zoe zoey"""
)


def is_given_name(word: str) -> bool:
    return fold(word).partition("-")[0] in _COMMON


def given_share(texts: Sequence[str]) -> float:
    """The share of the texts that begin with a common first name."""
    return sum(is_given_name(text.partition(" ")[0]) for text in texts) / max(len(texts), 1)
