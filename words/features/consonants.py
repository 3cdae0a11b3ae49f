"""The consonant patterns of a base word."""

from collections.abc import Iterator, Sequence

from words.features.graphemes import Grapheme
from words.features.targets import Target
from words.skills import SKILL_OF_PATTERN, Feature
from words.sounds import Sounds

# These count wherever they stand.
_TEAMS = {
    **{letters: letters for letters in ("sh", "ch", "th", "wh", "ph", "gn")},
    **{letters: f"-{letters}" for letters in ("ck", "ng", "nk", "tch", "dge", "mb")},
    **{letters: f"{letters}-" for letters in ("kn", "wr")},
}
_SOFT: dict[tuple[str, Sounds], str] = {("c", ("S",)): "soft-c", ("g", ("JH",)): "soft-g"}


def consonant_targets(graphemes: Sequence[Grapheme]) -> Iterator[Target]:
    vowels = [at for at, grapheme in enumerate(graphemes) if grapheme.is_vowel]
    if not vowels:
        return
    onset = graphemes[: vowels[0]]
    coda = [grapheme for grapheme in graphemes[vowels[-1] + 1 :] if grapheme.sounds]
    edges = [
        *_edge(onset, Feature.INITIAL_CONSONANT, "{}-"),
        *_edge(coda, Feature.FINAL_CONSONANT, "-{}"),
    ]
    yield from (_with_softening_e(target, graphemes) for target in edges)
    taken = {at for target in edges for at in target.span}
    for grapheme in graphemes:
        if grapheme.is_regular and grapheme.letters in _TEAMS and grapheme.start not in taken:
            feature = Feature.BLEND if grapheme.letters == "nk" else Feature.DIGRAPH
            yield Target(feature, _TEAMS[grapheme.letters], grapheme.span)
        elif grapheme[:2] in _SOFT and vowels[0] < graphemes.index(grapheme) < vowels[-1]:
            yield Target(Feature.SYLLABLE, _SOFT[grapheme[:2]], grapheme.span)


def final_e_targets(graphemes: Sequence[Grapheme], taken: set[int]) -> Iterator[Target]:
    """Yield what no other pattern explains of a last se, ve or ze: horse, nose, twelve."""
    if len(graphemes) > 2 and graphemes[-1].is_silent_e and graphemes[-2].is_regular:
        before, e = graphemes[-2:]
        span = tuple(at for at in (*before.span, *e.span) if at not in taken)
        if span and before.letters in ("s", "v", "z"):
            yield Target(Feature.FINAL_CONSONANT, f"-{before.letters}e", span)


def _with_softening_e(target: Target, graphemes: Sequence[Grapheme]) -> Target:
    """Add the e of large or dance to its consonant's target. In face it counts with the vowel."""
    if target.pattern in _SOFT.values() and graphemes[-1].is_silent_e and len(graphemes) > 2:
        before, soft, e = graphemes[-3:]
        is_the_vowels = before.is_vowel and before.is_regular and len(before.letters) == 1
        if target.span == soft.span and not is_the_vowels:
            return target._replace(span=(*soft.span, *e.span))
    return target


def _edge(cluster: Sequence[Grapheme], alone: Feature, form: str) -> Iterator[Target]:
    """Yield the consonant or the blend with which a word begins or ends."""
    if not cluster or not all(grapheme.is_regular for grapheme in cluster):
        return
    if soft := _SOFT.get(cluster[-1][:2]):
        yield Target(alone, soft, cluster[-1].span)
        return
    letters = "".join(grapheme.letters for grapheme in cluster)
    says_z = cluster[-1][:2] == ("s", ("Z",))  # is, was, nose: the ear cannot tell the letter
    if letters in _TEAMS or says_z or form.format(letters) not in SKILL_OF_PATTERN:
        return
    feature = Feature.BLEND if len(cluster) > 1 or letters == "qu" else alone
    yield Target(feature, form.format(letters), tuple(at for g in cluster for at in g.span))
