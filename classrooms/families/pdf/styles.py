"""The PDF's type and its paragraphs. Every text is escaped here, since ReportLab reads markup."""

from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from classrooms.families.first_screen import Tone
from classrooms.families.pdf.font import FONTS, without_missing
from classrooms.families.wording import Phrase, Run

REGULAR, BOLD = "WordpodsSans", "WordpodsSans-Bold"
pdfmetrics.registerFont(TTFont(REGULAR, str(FONTS / "pdf-regular.ttf")))
pdfmetrics.registerFont(TTFont(BOLD, str(FONTS / "pdf-bold.ttf")))
pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)

INK, SOFT, LEAF, DEEP_LEAF = map(HexColor, ("#24324a", "#526079", "#5cb85c", "#256b34"))
PALE_SUN, PALE_LEAF, PALE_SEA = map(HexColor, ("#fff3c9", "#e3f4d7", "#e6f6fb"))
CREAM, KNOWN = HexColor("#f5f2e8"), HexColor("#c4cbd6")
TONES = {
    Tone.GOOD: LEAF,
    Tone.PRACTICE: HexColor("#ffd24d"),
    Tone.HELP: HexColor("#ff8a75"),
    Tone.UNKNOWN: KNOWN,
}
_EXAMPLE = '<font color="#145c8e"><b>{}</b></font>'

BODY = ParagraphStyle(
    "body", fontName=REGULAR, fontSize=12, leading=17, textColor=INK, spaceAfter=6
)
SMALL = ParagraphStyle("small", BODY, fontSize=10.5, leading=14.5, textColor=SOFT)
BRAND = ParagraphStyle("brand", BODY, fontName=BOLD, textColor=DEEP_LEAF, spaceAfter=2)
TITLE = ParagraphStyle("title", BODY, fontName=BOLD, fontSize=22, leading=27)
HEADING = ParagraphStyle("heading", BRAND, fontSize=15, leading=19, spaceBefore=16, spaceAfter=6)
SUBHEADING = ParagraphStyle("subheading", BODY, fontName=BOLD, spaceBefore=6, spaceAfter=1)
LABEL = ParagraphStyle("label", SMALL, fontName=BOLD, spaceAfter=1)
LEAD = ParagraphStyle("lead", BODY, fontSize=13.5, leading=18.5)
OWN_WORD = ParagraphStyle("own word", BODY, fontName=BOLD, fontSize=18, leading=24, spaceAfter=1)
FOOTER = ParagraphStyle("footer", SMALL, spaceBefore=16)


def paragraph(style: ParagraphStyle, *parts: str | Phrase) -> Paragraph:
    return Paragraph(" ".join(map(_markup, parts)), style)


def _markup(part: str | Phrase | Run) -> str:
    if isinstance(part, Phrase):
        return "".join(map(_markup, part.runs))
    if isinstance(part, Run):
        return (_EXAMPLE if part.is_example else "{}").format(_markup(part.text))
    return escape(without_missing(part)).replace("\n", "<br/>")
