"""The Hindi that a pair's links give an English phrase."""

from collections.abc import Iterable

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink
from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.words import Analysis, Word
from models.corpus.pair import Pair
from models.lexicon.citing import GRAMMATICAL
from models.lexicon.lookup import FUNCTION_TAGS
from models.lexicon.terms.citation import cite, without_english_plural
from models.lexicon.terms.phrases import Phrase
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_ENGLISH_GRAMMATICAL = GRAMMATICAL | {"PUNCT"}
_LEAST_CONFIDENCE = 0.3


class Rendering(Struct, frozen=True, gc=False):
    hindi: str
    """In citation form."""
    as_written: bool
    """Whether the text has this very form for an uninflected English one, so nothing is guessed."""
    confirmed: bool
    longer: str | None = None
    """With the next noun, if that is linked to nothing: अस्पताल में भर्ती for अस्पताल."""


class Renderer:
    """Answers for the phrases of one pair."""

    def __init__(self, pair: Pair, analysis: Analysis, links: Iterable[StandingLink]) -> None:
        self._hindi, self._analysis = pair.hindi, analysis
        self._link_of = {
            at: each
            for each in links
            if each.confidence >= _LEAST_CONFIDENCE
            for at in each.link.english
        }
        self._wrong = {at for link, _ in pair.annotation.corrections for at in link.hindi}
        self._taken = {
            *self._wrong,
            *(at for each in self._link_of.values() for at in each.link.hindi),
            *(at for link in pair.annotation.links for at in link.hindi),
            *(at for _, at in pair.annotation.rejected),
        }

    def rendering(self, span: range, phrase: Phrase) -> Rendering | None:
        """None unless all of the phrase, and nothing else, is linked to one stretch of Hindi."""
        links = self._links(span)
        if not (stretch := self._stretch({at for each in links for at in each.link.hindi})):
            return None
        confirmed = all(each.state is LinkState.CONFIRMED for each in links)
        if not confirmed and self._cuts_compound(stretch):
            return None
        if (text := self._cited(stretch, phrase)) is None:
            return None
        spans = self._hindi.spans
        written = self._hindi.text[spans[stretch.start][0] : spans[stretch[-1]][1]]
        longer = None if confirmed else self._with_unlinked_word(stretch)
        return Rendering(
            text,
            text == written and not phrase.is_inflected,
            confirmed,
            self._cited(longer, phrase) if longer else None,
        )

    def _cited(self, stretch: range, phrase: Phrase) -> str | None:
        part = slice(stretch.start, stretch.stop)
        words = self._analysis.hindi[part]
        # Before another noun, a noun often becomes an adjective: रासायनिक for "chemistry".
        if phrase.modifies and phrase.pos == "NOUN" and _is_adjective(words[-1]):
            return None
        if (cited := cite(self._hindi.forms[part], words, phrase.pos)) is None:
            return None
        if phrase.is_inflected:
            cited[-1] = without_english_plural(cited[-1], phrase.english)
        return cited[0] + "".join(
            form if self._touches_next(at) else f" {form}"
            for at, form in enumerate(cited[1:], stretch.start)
        )

    def _with_unlinked_word(self, stretch: range) -> range | None:
        words, at = self._analysis.hindi, stretch.stop
        at += at < len(words) and words[at].pos == "ADP"
        if at < len(words) and words[at].pos == "NOUN" and at not in self._taken:
            return range(stretch.start, at + 1)
        return None

    def _links(self, span: range) -> list[StandingLink]:
        english = self._analysis.english
        content = [at for at in span if english[at].pos not in _ENGLISH_GRAMMATICAL]
        if not all(at in self._link_of for at in content):
            return []
        links = [self._link_of[at] for at in content]
        beyond = (at for each in links for at in each.link.english if at not in span)
        return links if all(english[at].pos in _ENGLISH_GRAMMATICAL for at in beyond) else []

    def _stretch(self, linked: set[int]) -> range | None:
        """From the first to the last word of substance, if only postpositions come between."""
        if not (kept := [at for at in linked if self._has_substance(at)]):
            return None
        stop = max(kept) + 1
        # पूछताछ करने वाला is the one who asks: this postposition makes a word of its own.
        if stop in linked and self._analysis.hindi[stop].lemma == "वाला":
            stop += 1
        stretch = range(min(kept), stop)
        whole = all(at in linked or self._joins(at) for at in stretch)
        return stretch if whole and self._wrong.isdisjoint(stretch) else None

    def _has_substance(self, at: int) -> bool:
        form, pos = self._hindi.forms[at], self._analysis.hindi[at].pos
        return not is_punctuation(form) and (form.isascii() or pos not in FUNCTION_TAGS)

    def _joins(self, at: int) -> bool:
        return self._analysis.hindi[at].pos == "ADP" or self._hindi.forms[at] == "-"

    def _touches_next(self, at: int) -> bool:
        spans = self._hindi.spans
        return 0 <= at < len(spans) - 1 and spans[at][1] == spans[at + 1][0]

    def _cuts_compound(self, stretch: range) -> bool:
        return any(
            self._touches_next(at - 1) and self._touches_next(at) and self._hindi.forms[at] == "-"
            for at in (stretch.start - 1, stretch.stop)
        )


def _is_adjective(word: Word) -> bool:
    """The tagger's word is not enough: it takes many a noun before another for an adjective."""
    if word.pos != "ADJ":
        return False
    return {each.pos for each in bundled_morphology().listed(lookup_key(word.lemma))} == {"ADJ"}
