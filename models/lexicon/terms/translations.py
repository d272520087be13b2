"""Which Hindi a term is to be given, and which others the corpus uses for it."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import regex
from msgspec import Struct

from models.lexicon.terms.renderings import Rendering, outline
from models.text.keys import lookup_key

_DEVANAGARI = regex.compile(r"\p{Devanagari}")
_LEAST_SHARE = 0.2
"""Of the term's uses, for its translation. With less, the links do not show what it is."""
_LEAST_RIVAL_SHARE = 0.1
_LEAST_RIVAL_COUNT = 2


class Translation(Struct, frozen=True, gc=False):
    hindi: str
    count: int
    """With its inflections and other spellings."""
    confirmed: int


def translations(renderings: Mapping[Rendering, int], uses: int) -> list[Translation]:
    """The one to propose, then its rivals; none if the links are too few or too scattered.

    The one most often confirmed is proposed, however often another is suggested. A term that is
    left in Latin letters can be a rival, but gives no entry.
    """
    variants: defaultdict[str, Counter[Rendering]] = defaultdict(Counter)
    for rendering, count in renderings.items():
        variants[outline(rendering.hindi)][rendering] = count
    found = sorted(map(_merged, variants.values()), key=lambda t: (-t.confirmed, -t.count))
    best = next((each for each in found if _DEVANAGARI.search(each.hindi)), None)
    if best is None or not (best.confirmed or best.count >= _LEAST_SHARE * uses):
        return []
    least = max(_LEAST_RIVAL_COUNT, _LEAST_RIVAL_SHARE * sum(renderings.values()))
    rivals = (
        each for each in found if each is not best and (each.confirmed or each.count >= least)
    )
    return [best, *(each for each in rivals if each.confirmed or not _overlap(each, best))]


def _merged(variants: Counter[Rendering]) -> Translation:
    confirmed, written, every = Counter[str](), Counter[str](), Counter[str]()
    for rendering, count in variants.items():
        every[rendering.hindi] += count
        written[rendering.hindi] += count * rendering.as_written
        confirmed[rendering.hindi] += count * rendering.confirmed
    hindi = max(every, key=lambda text: (confirmed[text], written[text] > 0, every[text]))
    return Translation(hindi, every.total(), confirmed.total())


def _overlap(one: Translation, other: Translation) -> bool:
    """Whether one has all the other's words: mostly a link that is a word short or long."""
    first, second = (set(lookup_key(each.hindi).split()) for each in (one, other))
    return first <= second or second <= first
