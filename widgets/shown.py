"""The values that the views of one pair share."""

from dataclasses import dataclass, field
from functools import cached_property

from models.alignment.standing import StandingLink, standing_links
from models.corpus.pair import Language, Link, Pair
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.text.scripts import Script, show

Token = tuple[Language, int]


@dataclass(frozen=True)
class Shown:
    """A pair with all that is known of it, and the script that its Hindi is shown in."""

    pair: Pair
    results: Results
    script: Script

    @cached_property
    def links(self) -> list[StandingLink]:
        return standing_links(self.pair, self.results.proposals(Suggestions.info.name))

    @cached_property
    def _link_of(self) -> dict[Token, StandingLink]:
        return {
            (language, position): each
            for each in self.links
            for language in Language
            for position in each.link.side(language)
        }

    def link_at(self, language: Language, position: int | None) -> StandingLink | None:
        return None if position is None else self._link_of.get((language, position))

    def phrase(self, language: Language, positions: tuple[int, ...]) -> str:
        text = self.pair.side(language).phrase(positions)
        return show(text, self.script) if language is Language.HINDI else text


@dataclass(frozen=True)
class Selection:
    """A cursor in each sentence, one of them active, and the tokens marked for a group."""

    language: Language = Language.ENGLISH
    english: int | None = None
    hindi: int | None = None
    marked: frozenset[Token] = field(default_factory=frozenset)

    def cursor(self, language: Language) -> int | None:
        return self.english if language is Language.ENGLISH else self.hindi

    def chosen(self, language: Language) -> tuple[int, ...]:
        """The marked tokens of a side or, if there are none, the one at its cursor."""
        cursor = self.cursor(language)
        marked = sorted(position for side, position in self.marked if side is language)
        return tuple(marked or ([] if cursor is None else [cursor]))

    def link(self) -> Link:
        return Link(self.chosen(Language.ENGLISH), self.chosen(Language.HINDI))
