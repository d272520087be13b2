"""The Hindi that a pair's links give an English phrase, as a glossary would list it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink
from models.analysis.words import Analysis, Word
from models.corpus.pair import Pair
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_GRAMMATICAL = frozenset({"ADP", "AUX", "DET", "PART", "PRON", "CCONJ", "SCONJ"})
_ENGLISH_GRAMMATICAL = frozenset({"ADP", "AUX", "DET", "PART", "PUNCT"})
_LEAST_CONFIDENCE = 0.3
_AGREEING_POSTPOSITIONS = ("का", "वाला")
_LINKING = frozenset({"का", "के", "की", "वाला", "वाले", "वाली", "करना", "होना"})
_BREAK = re.compile(r"[\s-]+")
# Typists differ over a word's vowels, nasals and glides, above all in a loan; seldom over the rest.
_UNSTEADY = re.compile("[ँ-औा-्यणन]")
_ALIKE = str.maketrans("शषटठथडढधझ", "ससतततदददज")
_ENGLISH_PLURAL = "सज"


class Rendering(Struct, frozen=True, gc=False):
    hindi: str
    as_written: bool
    """Whether the text has this very form, so that it cannot be a wrongly guessed lemma."""
    confirmed: bool


class LinkedPair:
    def __init__(self, pair: Pair, analysis: Analysis, links: Iterable[StandingLink]) -> None:
        self._hindi, self._analysis = pair.hindi, analysis
        self._link_of: dict[int, StandingLink] = {}
        for each in links:
            if each.confidence >= _LEAST_CONFIDENCE:
                self._link_of.update(dict.fromkeys(each.link.english, each))
        self._wrong = {at for link, _ in pair.annotation.corrections for at in link.hindi}

    def rendering(self, span: range) -> Rendering | None:
        """None unless all of the phrase, and nothing else, is linked to one stretch of Hindi."""
        english, words = self._analysis.english, self._analysis.hindi
        content = [at for at in span if english[at].pos not in _ENGLISH_GRAMMATICAL]
        if not all(at in self._link_of for at in content):
            return None
        links = [self._link_of[at] for at in content]
        beyond = (at for each in links for at in each.link.english if at not in span)
        if any(english[at].pos not in _ENGLISH_GRAMMATICAL for at in beyond):
            return None
        linked = {at for each in links for at in each.link.hindi}
        kept = [at for at in linked if not self._is_grammatical(at) or self._is_letter(at)]
        if not kept:
            return None
        stretch = range(min(kept), max(kept) + 1)
        if self._wrong.intersection(stretch):
            return None
        if not all(at in linked or self._joins(at) for at in stretch):
            return None
        confirmed = all(each.state is LinkState.CONFIRMED for each in links)
        if not confirmed and self._cuts_compound(stretch):
            return None
        is_verb = english[span[-1]].pos == "VERB"
        if is_verb and words[stretch[-1]].pos != "VERB":
            return None
        written = self._hindi.forms[stretch.start : stretch.stop]
        cited = _citation(written, words[stretch.start : stretch.stop], is_verb=is_verb)
        text = "".join(
            " " * (at > stretch.start and not self._touches(at - 1)) + form
            for at, form in zip(stretch, cited, strict=True)
        )
        return Rendering(text, tuple(cited) == written, confirmed)

    def _is_grammatical(self, at: int) -> bool:
        return self._analysis.hindi[at].pos in _GRAMMATICAL or is_punctuation(self._hindi.forms[at])

    def _is_letter(self, at: int) -> bool:
        """Latin letters and digits, which the Hindi tagger can only guess at."""
        return self._hindi.forms[at].isascii() and self._hindi.forms[at].isalnum()

    def _joins(self, at: int) -> bool:
        return self._analysis.hindi[at].pos == "ADP" or self._hindi.forms[at] == "-"

    def _touches(self, at: int) -> bool:
        """Whether this token and the next have no space between them."""
        spans = self._hindi.spans
        return 0 <= at < len(spans) - 1 and spans[at][1] == spans[at + 1][0]

    def _cuts_compound(self, stretch: range) -> bool:
        return any(
            self._touches(at - 1) and self._touches(at) and self._hindi.forms[at] == "-"
            for at in (stretch.start - 1, stretch.stop)
        )


def _citation(forms: Sequence[str], words: Sequence[Word], *, is_verb: bool) -> list[str]:
    """The head in the direct singular, and with it what agrees: फेफड़ों के रोगों is फेफड़ों का रोग."""
    cited, head = list(forms), words[-1]
    if head.pos == "VERB":
        if is_verb or "VerbForm=Inf" in head.features:
            cited[-1] = head.lemma + "ना"
        return cited
    if lookup_key(head.lemma) != lookup_key(forms[-1]):
        cited[-1] = head.lemma
    for at in reversed(range(len(forms) - 1)):
        word = words[at]
        if word.pos == "ADJ" or word.lemma in _AGREEING_POSTPOSITIONS:
            if lookup_key(forms[at]).endswith(("े", "ए", "ें")):
                cited[at] = word.lemma
        if word.pos == "ADP":
            break
    return cited


@lru_cache(maxsize=1 << 16)
def outline(hindi: str) -> str:
    """What the spellings and inflections of one translation share.

    It is far too coarse for lookup, but the translations of one term are few and unlike.
    """
    words = [word for word in _BREAK.split(lookup_key(hindi)) if word not in _LINKING]
    joined = "".join(words)
    return _UNSTEADY.sub("", joined).translate(_ALIKE).rstrip(_ENGLISH_PLURAL) or joined
