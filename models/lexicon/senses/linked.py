"""A sentence pair, reduced to what sense clustering reads."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink
from models.analysis.words import INFINITIVE, Analysis, Word
from models.corpus.pair import Language, Positions
from models.lexicon.citing import cited_links
from models.lexicon.lookup import FUNCTION_TAGS
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_EMPTY_TAGS = FUNCTION_TAGS | {"PUNCT"}


class Side(Struct, frozen=True, array_like=True, gc=False):
    forms: tuple[str, ...]
    lemmas: tuple[str, ...]
    """Both as lookup keys. A Hindi verb is an infinitive, so that करना is not कर, the tax."""
    tags: tuple[str, ...]

    def is_content(self, at: int) -> bool:
        return self.tags[at] not in _EMPTY_TAGS

    def places(self, words: tuple[str, ...]) -> Iterator[Positions]:
        """Where these keys stand in a row, as forms or as lemmas."""
        first, width = words[0], len(words)
        for at in range(len(self.forms)):
            if first in (self.lemmas[at], self.forms[at]) and words in (
                self.lemmas[at : at + width],
                self.forms[at : at + width],
            ):
                yield tuple(range(at, at + width))


class CitedLink(Struct, frozen=True, array_like=True, gc=False):
    """A link, with each side as a dictionary would list it."""

    english: Positions
    hindi: Positions
    source: str
    target: str
    pos: str
    confirmed: bool

    def side(self, language: Language) -> Positions:
        return self.english if language is Language.ENGLISH else self.hindi

    def cited(self, language: Language) -> str:
        return self.source if language is Language.ENGLISH else self.target


class LinkedPair(Struct, frozen=True, array_like=True, gc=False):
    id: int
    english: Side
    hindi: Side
    links: tuple[CitedLink, ...]

    def side(self, language: Language) -> Side:
        return self.english if language is Language.ENGLISH else self.hindi


class Corpus(Protocol):
    """Gives samples, so that the work for a word does not grow with the corpus."""

    def having(self, term: str, most: int) -> Sequence[LinkedPair]:
        """Pairs that may hold the word or phrase, in either language."""
        ...

    def sample(self, most: int) -> Sequence[LinkedPair]: ...


def spread[Item](items: Sequence[Item], most: int) -> list[Item]:
    """So many of them at most, evenly apart."""
    count = min(len(items), most)
    return [items[at * len(items) // count] for at in range(count)]


def linked_pair(
    id_: int,
    english_forms: Sequence[str],
    hindi_forms: Sequence[str],
    analysis: Analysis,
    links: Iterable[StandingLink],
) -> LinkedPair:
    english = analysis.english
    hindi = [
        Word(word.lemma + INFINITIVE, word.pos) if word.pos == "VERB" else word
        for word in analysis.hindi
    ]
    cited = []
    for each, source, target in cited_links(english, hindi, links):
        link, confirmed = each.link, each.state is LinkState.CONFIRMED
        tags = [english[at].pos for at in link.english]
        pos = next((tag for tag in reversed(tags) if tag not in FUNCTION_TAGS), tags[0])
        cited.append(CitedLink(link.english, link.hindi, source, target, pos, confirmed))
    return LinkedPair(id_, _side(english_forms, english), _side(hindi_forms, hindi), tuple(cited))


def _side(forms: Sequence[str], words: Sequence[Word]) -> Side:
    return Side(
        tuple(map(lookup_key, forms)),
        tuple([lookup_key(word.lemma) for word in words]),
        tuple(["PUNCT" if is_punctuation(word.lemma) else word.pos for word in words]),
    )
