import random
import string
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from words.features import Analysis, explain, marks_of
from words.lexicon import standard_lexicon
from words.skills import SKILLS, Feature

FAMILIAR = sorted(standard_lexicon().familiar)


def marked(written, intended):
    """The patterns from left to right, with ! before a wrong one and ~ before an excused one."""
    return " ".join(
        ("" if mark.right else "~" if mark.excused else "!") + mark.pattern
        for mark in explain(written, intended).marks
    )


def cases(text):
    rows = [line.strip().partition(":") for line in text.strip().splitlines()]
    return pytest.mark.parametrize(
        ("written", "intended", "marks"),
        [(words.split()[0], words.split()[-1], marks.strip()) for words, _, marks in rows],
    )


@cases("""
    sip for slip: !sl- i -p
    salp for slap: !sl- a -p
    jup for jump: j- u !-mp
    bt for bat: b- !a -t
    bot for boat: b- !oa -t
    bote for boat: b- !oa -t
    mad for made: m- !a_e -d
    maed for made: m- !a_e -d
    racke for rake: r- a_e -k
    gril for girl: g- !ir -l
    stra for star: st- !ar
    nigth for night: n- !igh -t
    sip for ship: !sh i -p
    duk for duck: d- u !-ck
    bel for bell: b- e !-ll
    sik for sink: s- !-nk
    cach for catch: c- a !-tch
    nee for knee: !kn- ee
    fase for face: f- a_e !soft-c
    larg for large: l- ar !soft-g
    cown for coin: c- !oi -n
""")
def test_each_feature_is_credited_even_inside_a_wrong_word(written, intended, marks):
    assert marked(written, intended) == marks


@cases("""
    bait for bat: b- !a -t
    hope for hop: h- !o -p
    like for lick: l- !i !-ck
    holler for hole: h- !o_e -l
    babby for baby: b- !a- -y
    knowes for knows: kn- -ow !-s/-es
    ship for sip: !s- i -p
    sing for sin: s- i !-n
    strop for stop: !st- o -p
    bedd for bed: b- e -d
    jumping for jump: j- u -mp
    boate for boat: b- oa -t
""")
def test_an_added_letter_counts_only_where_it_spells_another_pattern(written, intended, marks):
    assert marked(written, intended) == marks


@cases("""
    jumpt for jumped: j- u -mp !-ed
    jumpted for jumped: j- u -mp !-ed
    boxs for boxes: b- o -x !-s/-es
    dogz for dogs: d- o -g !-s/-es
    fishin for fishing: f- i sh !-ing
    hoping for hopping: h- o -p !doubling -ing
    hopping for hoping: h- !o_e -p !e-drop -ing
    rideing for riding: r- i_e -d !e-drop -ing
    cryed for cried: cr- !y-to-i -ed
    hopt for hopped: h- o -p !-ed
    bakt for baked: b- -k !-ed
    pagis for pages: p- soft-g !-s/-es
    biggest: b- i -g doubling -er/-est
    added: a -ed
    being: b- -e -ing
""")
def test_an_ending_is_judged_apart_from_its_base_word(written, intended, marks):
    assert marked(written, intended) == marks


@pytest.mark.parametrize("word", ["bed", "seed", "bring", "bus", "his", "morning", "diver"])
def test_a_word_that_only_looks_inflected_has_no_ending(word):
    assert Feature.INFLECTION not in {mark.feature for mark in marks_of(word)}


@cases("""
    sing: s- -ng
    pink: p- -nk
    bank: b- -nk
    jam: j- -am -m
    hand: h- -an -nd
    have: h- -v tricky-part
    mishap: m- i middle-consonant weak-vowel -p
    sunshine: s- u middle-consonant sh i_e -n
    snow: sn- -ow
    cow: c- ow
    picture: p- i middle-consonant -ture
    hour: tricky-part sound-alike
""")
def test_patterns_follow_the_sounds_and_not_the_letters(written, intended, marks):
    assert marked(written, intended) == marks


@cases("""
    sed for said: s- !tricky-part -d
    zaid for said: !s- tricky-part -d
    wuz for was: w- !tricky-part
    uv for of: !tricky-part
    com for come: c- !tricky-part -m
    frend for friend: fr- !tricky-part -nd
    frends for friends: fr- !tricky-part -nd -s/-es
    evry for every: stressed-vowel middle-consonant !tricky-part -y
    mounth for month: m- !tricky-part th
    iland for island: stressed-vowel !rare-spelling middle-consonant weak-vowel -nd
""")
def test_a_heart_word_is_marked_by_its_tricky_part(written, intended, marks):
    assert marked(written, intended) == marks


@cases("""
    kynd for kind: k- !i-as-in-kind -nd
    oald for old: !o-as-in-old -ld
    boll for ball: b- !a-as-in-all -ll
    hed for head: h- !ea-as-in-head -d
    hors for horse: h- or -s !-se
    noze for nose: n- o_e !-se
""")
def test_a_family_of_words_is_a_pattern_and_no_heart_word(written, intended, marks):
    assert marked(written, intended) == marks


@cases("""
    rabit for rabbit: r- a !double-consonant weak-vowel -t
    hury for hurry: h- stressed-vowel !double-consonant -y
    lemmon for lemon: l- e !single-consonant !middle-consonant weak-vowel -n
    robut for robot: r- o- !weak-vowel -t
    insict for insect: i middle-consonant !weak-vowel -ct
    docter for doctor: d- o middle-consonant !weak-vowel-with-r
    tabul for table: t- a- !-le
    baset for basket: b- a !middle-consonant weak-vowel -t
    sofu for sofa: s- o- !weak-vowel
""")
def test_a_slip_inside_a_longer_word_is_never_held_against_short_vowels(written, intended, marks):
    assert marked(written, intended) == marks


@cases("""
    onlock for unlock: !un- l- o -ck
    mispell for misspell: !mis- e -ll
    helpfull for helpful: h- e -lp !-ful
    slowle for slowly: sl- -ow !-ly
    happyly for happily: h- a double-consonant !y-to-i -ly
    stashun for station: st- a- !-tion
    famus for famous: f- a- !-ous
""")
def test_a_prefix_or_suffix_is_judged_apart_from_its_base_word(written, intended, marks):
    assert marked(written, intended) == marks


@pytest.mark.parametrize("word", ["uncle", "read", "table", "silly", "apply", "give", "bless"])
def test_a_word_that_only_looks_affixed_has_no_affix(word):
    assert Feature.AFFIX not in {mark.feature for mark in marks_of(word)}


@cases("""
    there for their: th ~tricky-part !sound-alike
    sale for sail: s- ~ai -l !sound-alike
    their: th tricky-part sound-alike
    thier for their: th !tricky-part
    sun: s- u -n
    didnt for didn't: d- i -d !n't
    did'nt for didn't: d- i -d !n't
    Didn’t for didn't: d- i -d n't
    its for it's: i -t ~'s !sound-alike
""")
def test_a_homophone_or_a_contraction_is_its_own_kind_of_miss(written, intended, marks):
    assert marked(written, intended) == marks


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("flaver flavour", "flaver flavor"),
        ("senter centre", "senter center"),
        ("nayber neighbour", "nayber neighbor"),
        ("organis organise", "organiz organize"),
    ],
)
def test_a_british_spelling_is_marked_as_the_american_one_is(british, american):
    def wrong(pair):
        return {mark.pattern for mark in explain(*pair.split()).marks if not mark.right}

    assert wrong(british) - {"weak-vowel-with-r"} == wrong(american) - {"weak-vowel-with-r"}
    assert wrong(british)


@cases("""
    reed for read: r- -d
    zorp for zorb:
    rings for ring: r- -ng
""")
def test_nothing_is_blamed_where_no_cause_is_known(written, intended, marks):
    assert marked(written, intended) == marks


@pytest.mark.parametrize(
    ("written", "intended", "marks", "notes"),
    [
        ("deb", "bed", "~b- e ~-d", ["b-d-reversal"]),
        ("dlock", "block", "~bl- o -ck", ["b-d-reversal"]),
        ("dock", "block", "!bl- o -ck", ["b-d-reversal"]),
        ("pin", "pen", "p- ~e -n", ["pin-pen"]),
        ("pit", "pet", "p- !e -t", []),
    ],
)
def test_a_reversal_or_an_accent_is_noted_and_excused(written, intended, marks, notes):
    assert marked(written, intended) == marks
    assert [note.code for note in explain(written, intended).notes] == notes


def test_a_mark_points_at_its_letters_or_beside_the_missing_one():
    assert [mark.places for mark in marks_of("made")] == [(0,), (1, 3), (2,)]
    assert [mark.places for mark in explain("sip", "slip").marks] == [(0, 1), (1,), (2,)]
    assert [mark.places for mark in explain(" B-t", "bat").marks] == [(1,), (1, 3), (3,)]


@pytest.mark.parametrize("written", ["", "123", "x" * 100_000], ids=["blank", "digits", "long"])
def test_what_is_no_try_at_a_word_shows_nothing(written):
    assert explain(written, "slip") == Analysis()


def test_every_familiar_word_spelled_right_has_only_right_marks():
    for word in FAMILIAR:
        for mark in marks_of(word):
            assert mark.right, word
            assert mark.pattern in SKILLS[mark.skill].patterns


def test_no_slip_in_a_word_breaks_its_analysis():
    chance = random.Random(2)
    for word in chance.sample(FAMILIAR, 1500):
        at = chance.randrange(len(word) + 1)
        written = word[:at] + chance.choice("aehlrst") + word[at + chance.randrange(2) :]
        shown = {mark.pattern for mark in explain(written, word).marks}
        assert shown - {"sound-alike"} <= {mark.pattern for mark in marks_of(word)}, (written, word)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.text(max_size=12) | st.text("abdeinst", max_size=9), st.sampled_from(FAMILIAR) | st.text()
)
def test_any_text_is_safe_and_marks_point_into_it(written, intended):
    for mark in explain(written, intended).marks:
        assert mark.places
        assert set(mark.places) <= set(range(len(written)))


def test_a_class_of_sixty_thousand_attempts_is_read_in_under_five_seconds():
    chance = random.Random(1)
    words = chance.sample([word for word in FAMILIAR if len(word) <= 6], 2000)

    def attempt(word):
        at = chance.randrange(len(word))
        slip = word[:at] + chance.choice(["", *string.ascii_lowercase]) + word[at + 1 :]
        return (slip if chance.random() < 0.3 else word), word

    attempts = [attempt(word) for word in chance.choices(words, k=60_000)]
    start = time.process_time()
    for written, intended in attempts:
        explain(written, intended)

    assert time.process_time() - start < 5
