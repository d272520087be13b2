"""A pair on its way out of a project."""

import re
from dataclasses import dataclass

from models.alignment.standing import LinkState, StandingLink, linked_cells, standing_links
from models.corpus.pair import Language, Pair
from models.formats.pharaoh import pharaoh
from models.resources.protocol import Proposal
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.text.scripts import Script, show

_GAP = re.compile(r"[\s\x00-\x1f]+")


@dataclass(frozen=True)
class Entry:
    number: int
    """In the whole corpus, from 1, as the window shows it."""
    document: str
    pair: Pair
    results: Results
    """Empty where only decisions are wanted."""
    script: Script = Script.DEVANAGARI

    @property
    def suggestions(self) -> tuple[Proposal, ...]:
        return self.results.proposals(Suggestions.info.name)

    def links(self) -> list[StandingLink]:
        standing = standing_links(self.pair, self.suggestions)
        return [each for each in standing if each.state is not LinkState.DISPUTED]

    def pharaoh(self) -> str:
        return pharaoh(linked_cells(self.pair, self.suggestions))

    def text(self, language: Language) -> str:
        text = self.pair.side(language).text
        return show(text, self.script) if language is Language.HINDI else text

    def forms(self, language: Language) -> list[str]:
        forms = self.pair.side(language).forms
        if language is Language.ENGLISH or self.script is Script.DEVANAGARI:
            return list(forms)
        return [show(form, self.script) for form in forms]

    def tokens(self, language: Language) -> str:
        """Split on white space, this gives exactly the tokens that the links count."""
        forms = self.forms(language)
        if all(forms) and not _GAP.search("".join(forms)):
            return " ".join(forms)
        # A joined token holds a space, and a stray virama is nothing at all in WX.
        return " ".join([_GAP.sub("_", form) or "_" for form in forms])
