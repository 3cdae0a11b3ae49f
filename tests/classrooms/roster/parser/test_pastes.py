import pytest

from classrooms.roster.parser import Layout, UnreadableList, read_text
from tests.classrooms.roster.parser.lists import noted, who

THREE = "Maya|Brindlow; José|Marbeño; Niamh|O'Tarrow"


@pytest.mark.parametrize(
    "line",
    [
        "{g} {f}",
        "  {g}   {f}  ",
        "{g} {f},",
        "{g} {f};",
        '"{g} {f}"',
        "“{g} {f}”",
        "- {g} {f}",
        "* {g} {f}",
        "•\t{g} {f}",
        "\uf0b7 {g} {f}",
        "- [ ] {g} {f}",
        "☐ {g} {f}",
        "{n}) {g} {f}",
        "({n}) {g} {f}",
        "{n}.{g} {f}",
        "{n} {g} {f}",
        "{n} - {g} {f}",
        "#{n} {g} {f}",
        "{n}\t{g} {f}",
        "{n}. {f}, {g}",
        "{n} {f}, {g}",
        "{f}, {g}",
        '"{f}, {g}"',
        "{g},{f}",
        "{f},{g}",
        "{g}, {f}",
        "{g};{f}",
        "{g}\t{f}",
        "{f}\t{g}",
        "\t{g}\t{f}\t",
        "{g:12}{f}",
        "| {g} | {f} |",
        "{n}\t{g}\t{f}\tF\t3rd",
        "100{n}\t{f}, {g}\t2017-03-1{n}",
        "Oakenvale\t{g}\t{f}",
        "Hester Oakenvale\t{g} {f}",
        "{g}\tK\t{f}",
        "{g}\t{f}\tStudent",
        "{g} {f}\tkid{n}@school.example",
        "{g} {f}, kid{n}@school.example",
        "{g} {f} <kid{n}@school.example>",
        "{g} {f} (new to the school)",
        "{g} {f} - nuts, eggs and milk",
        "{g} {f} 1000{n}",
        "{g} {f}, Grade 2",
        "{g} {f} 🌟",
        "{g} {f}\n",
    ],
)
def test_every_list_style_gives_the_same_students(line):
    pairs = (name.split("|") for name in THREE.split("; "))
    text = "\n".join(line.format(n=n, g=g, f=f) for n, (g, f) in enumerate(pairs, start=1))

    assert who(read_text(text)) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Maya Brindlow, José Marbeño, Niamh O'Tarrow",
        "Maya Brindlow,José Marbeño,Niamh O'Tarrow",
        "Maya Brindlow, José Marbeño, and Niamh O'Tarrow.",
        "Maya Brindlow, José Marbeño & Niamh O'Tarrow",
        "Students: Maya Brindlow, José Marbeño, Niamh O'Tarrow",
        "Room 12\nMaya Brindlow, José Marbeño, Niamh O'Tarrow",
        "Table 1: Maya Brindlow, José Marbeño\nTable 2: Niamh O'Tarrow",
        "Maya Brindlow, José Marbeño,\nNiamh O'Tarrow",
        "Maya Brindlow\tJosé Marbeño\nNiamh O'Tarrow",
        "Brindlow, Maya; Marbeño, José; O'Tarrow, Niamh",
        "1. Maya Brindlow 2. José Marbeño 3. Niamh O'Tarrow",
        "• Maya Brindlow • José Marbeño • Niamh O'Tarrow",
        "Maya Brindlow <a@b.example>, José Marbeño <c@b.example>, Niamh O'Tarrow <d@b.example>",
        "Maya Brindlow\nMarbeño, José\nNiamh O'Tarrow",
        "Maya Brindlow\nJosé\tMarbeño\nNiamh O'Tarrow",
        "Brindlow, Maya\nJosé Marbeño\nO'Tarrow, Niamh",
        "Student Name\nBrindlow, Maya\nMarbeño, José\nO'Tarrow, Niamh",
        "Name,Grade\nBrindlow, Maya,2\nMarbeño, José,2\nO'Tarrow, Niamh,2",
        "Maya Brindlow\nJosé Marbeño\nName\nNiamh O'Tarrow",
        "Maya Brindlow\nJosé Marbeño\nStudents:\nNiamh O'Tarrow",
        '"Maya Brindlow\nJosé Marbeño\nNiamh O\'Tarrow"',
        "First,Last\n\"Maya,Brindlow\nJosé,Marbeño\nNiamh,O'Tarrow",
        "Maya Brindlow\u2028José Marbeño\vNiamh O'Tarrow",
        "Maya Brindlow\nJosÃ© MarbeÃ±o\nNiamh O'Tarrow",
        "Maya&nbsp;Brindlow\nJos&eacute; Marbeño\nNiamh O&#39;Tarrow",
        "|First|Last|\n|---|---|\n|Maya|Brindlow|\n|José|Marbeño|\n|Niamh|O'Tarrow|",
    ],
)
def test_untidy_pastes_lose_nobody(text):
    assert who(read_text(text)) == THREE


@pytest.mark.parametrize("between", ["\n", ", ", ",", "; ", "\t", " / ", "、", "   "])
def test_first_names_are_one_student_each(between):
    text = between.join(["Maya", "Tobin", "Zoë", "Linh", "Quill"])

    assert who(read_text(text)) == "Maya|; Tobin|; Zoë|; Linh|; Quill|"


@pytest.mark.parametrize(
    "text", ["Maya, Tobin, Zoë,\nLinh, Quill", "Maya\tTobin\tZoë\tLinh\nQuill"]
)
def test_first_names_in_rows_are_one_student_each(text):
    assert who(read_text(text)) == "Maya|; Tobin|; Zoë|; Linh|; Quill|"


@pytest.mark.parametrize(
    "name",
    [
        *("Given", "Nina", "Nino", "Stu", "Page", "Autumn", "May", "Nan", "Na", "True", "Al"),
        *("Lydia Child", "Ada Last", "Jo Class", "Eva List", "Maya B.", "Maya 2", "J. R. Quill"),
        *("Nina S.", "Nina L", "Miss", "An Y", "Dr'Shawn", "Le Y", "Maya (B)"),
    ],
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_name_that_is_also_a_word_is_still_a_student(name, place):
    lines = ["Tobin Ash", "Zoë Quill"]
    lines.insert(place, name)

    assert [str(name) for name in read_text("\n".join(lines)).names] == lines


@pytest.mark.parametrize(
    "line", ["Mrs. Oakenvale’s Class", "Room 12", "Grade 2", "Boys:", "Total: 2", "9/7/2026"]
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_line_that_is_no_student_is_left_out_and_named(line, place):
    lines = ["Tobin Ash", "Zoë Quill"]
    lines.insert(place, line)
    reading = read_text("\n".join(lines))

    assert who(reading) == "Tobin|Ash; Zoë|Quill"
    assert noted(reading, "Left out", line, f"line {place + 1}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mary Jo van der Plume", "Mary Jo|van der Plume"),
        ("Ana de la Cruz", "Ana|de la Cruz"),
        ("Maya Rose Brindlow", "Maya Rose|Brindlow"),
        ("Tobin Ash Jr.", "Tobin|Ash Jr."),
        ("Tobin Ash, Jr.", "Tobin|Ash Jr."),
        ("José Marbeño Quintal", "José Marbeño|Quintal"),
    ],
)
def test_a_longer_name_is_split_and_shown_for_checking(text, expected):
    reading = read_text(text)

    assert who(reading) == expected
    assert noted(reading, expected.replace("|", " | "))


def test_a_double_first_name_stays_whole_among_first_names():
    assert who(read_text("Tobin\nMary Jo\nZoë\nMaya B.\nLinh")) == (
        "Tobin|; Mary Jo|; Zoë|; Maya|B.; Linh|"
    )


def test_two_family_names_before_a_comma_are_one_student():
    reading = read_text("Marbeño Quintal, José Luis\nTorvela Ruiz, Ana Sofía")

    assert who(reading) == "José Luis|Marbeño Quintal; Ana Sofía|Torvela Ruiz"


def test_two_words_and_a_comma_are_two_students_until_the_teacher_says_otherwise():
    assert noted(read_text("Quill, Tobin"), "different student")
    assert who(read_text("Quill, Tobin", Layout(given=1, family=0))) == "Tobin|Quill"


def test_names_with_only_spaces_between_them_are_refused():
    with pytest.raises(UnreadableList, match="each line"):
        read_text("Maya Tobin Zoë Linh Quill Ada Bo Niamh")


def test_likely_duplicates_are_both_kept_and_named():
    reading = read_text("Maya Brindlow\nTobin Ash\nMAYA BRINDLOW")

    assert len(reading.names) == 3
    assert noted(reading, "Maya Brindlow", "MAYA BRINDLOW")


def test_a_plain_list_needs_no_notes_and_has_no_columns():
    reading = read_text("Maya Brindlow\nTobin Ash")

    assert (reading.notes, reading.columns, reading.layout) == ((), (), Layout(whole=0))


def test_the_teacher_can_put_family_names_first():
    reading = read_text("Nguyễn Thị Linh\nvan Plume Tobin", Layout(whole=0, family_first=True))

    assert who(reading) == "Thị Linh|Nguyễn; Tobin|van Plume"
