"""Which Hindi a term is to be given, and which others the corpus uses for it."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping

import regex
from msgspec import Struct

from models.lexicon.terms.citation import with_attested_ending
from models.lexicon.terms.renderings import Rendering
from models.text.keys import lookup_key

_LEAST_SHARE = 0.2
"""Of the term's uses, for its translation. With less, the links do not show what it is."""
_LEAST_RIVAL_SHARE = 0.1
_LEAST_RIVAL_COUNT = 2

_DEVANAGARI = regex.compile(r"\p{Devanagari}")
_BREAK = re.compile(r"[\s-]+")
_LINKING = frozenset({"का", "के", "की", "में", "वाला", "वाले", "वाली", "करना", "होना"})
# Typists differ over a word's vowels, nasals and glides, above all in a loan; seldom over the rest.
_UNSTEADY = re.compile("[ँ-औा-्यणन]")
_ALIKE = str.maketrans("शषटठथडढधझईऊीू", "ससतततदददजइउिु")
_ENGLISH_PLURAL = "सज"


class Translation(Struct, frozen=True, gc=False):
    hindi: str
    count: int
    """With its inflections and other spellings."""
    confirmed: int


def translations(
    renderings: Mapping[Rendering, int], uses: int, corpus_words: Container[str]
) -> list[Translation]:
    """The one to propose, then its rivals; none if the links are too few or too scattered.

    The one most often confirmed is proposed, however often another is suggested. A term that is
    left in Latin letters can be a rival, but gives no entry.
    """
    variants: defaultdict[str, Counter[Rendering]] = defaultdict(Counter)
    for rendering, count in _completed(renderings).items():
        if outline := _outline(rendering.hindi):
            variants[outline][rendering] = count
    found = [_merged(each, corpus_words) for each in variants.values()]
    found.sort(key=lambda each: (-each.confirmed, -each.count))
    best = next((each for each in found if _DEVANAGARI.search(each.hindi)), None)
    if best is None or not (best.confirmed or best.count >= _LEAST_SHARE * uses):
        return []
    least = max(min(_LEAST_RIVAL_COUNT, best.count), _LEAST_RIVAL_SHARE * sum(renderings.values()))
    found.remove(best)
    return [best, *(t for t in found if t.confirmed or (t.count >= least and not _nested(t, best)))]


def _completed(renderings: Mapping[Rendering, int]) -> Counter[Rendering]:
    """Where the same unlinked word mostly follows, the links have stopped a word short."""
    uses, followed = Counter[str](), Counter[tuple[str, str | None]]()
    for rendering, count in renderings.items():
        uses[rendering.hindi] += count
        followed[rendering.hindi, rendering.longer] += count
    completed: Counter[Rendering] = Counter()
    for rendering, count in renderings.items():
        times = followed[rendering.hindi, rendering.longer]
        if rendering.longer and times > max(1, uses[rendering.hindi] / 2):
            rendering = Rendering(rendering.longer, as_written=False, confirmed=False)
        completed[rendering] += count
    return completed


def _outline(hindi: str) -> str:
    """What the spellings and inflections of one translation share; empty for a bare light verb.

    It is far too coarse for lookup, but the translations of one term are few and unlike.
    """
    joined = "".join(word for word in _words(hindi) if word not in _LINKING)
    joined = joined.replace("पुनर्", "पुनः")
    joined = joined.translate(_ALIKE)
    return _UNSTEADY.sub("", joined).rstrip(_ENGLISH_PLURAL) or joined


def _merged(variants: Counter[Rendering], corpus_words: Container[str]) -> Translation:
    confirmed, written, every = Counter[str](), Counter[str](), Counter[str]()
    for rendering, count in variants.items():
        every[rendering.hindi] += count
        written[rendering.hindi] += count * rendering.as_written
        confirmed[rendering.hindi] += count * rendering.confirmed
    hindi = max(every, key=lambda text: (confirmed[text], written[text] > 0, every[text]))
    return Translation(with_attested_ending(hindi, corpus_words), every.total(), confirmed.total())


def _nested(one: Translation, other: Translation) -> bool:
    """Whether one has all the other's words: mostly a link that is a word short or long."""
    first, second = set(_words(one.hindi)), set(_words(other.hindi))
    return first <= second or second <= first


def _words(hindi: str) -> list[str]:
    return _BREAK.split(lookup_key(hindi))
