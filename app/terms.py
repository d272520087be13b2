"""Finding a project's terms and proposing them to its lexicon."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from app.proposals import propose
from app.workspace import Workspace
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.lexicon.entries import TERMS, LexiconEntry
from models.lexicon.terms.finding import Term, TermFinder
from models.lexicon.terms.translations import Translation
from models.progress import Progress
from models.resources.suggestions import Suggestions

FINDING = "Finding terms"


@dataclass(frozen=True)
class Outcome:
    terms: Sequence[Term]
    proposed: int
    """How many of them are neither accepted nor rejected yet."""

    @property
    def summary(self) -> str:
        if not self.terms:
            return (
                "No terms were found. A term must occur more than once, be linked to Hindi "
                "and be much commoner here than in general English."
            )
        inconsistent = sum(bool(term.rivals) for term in self.terms)
        return (
            f"Terms found: {len(self.terms):,}. Translated inconsistently: {inconsistent:,}. "
            f"To review: {self.proposed:,}."
        )


def find_terms(workspace: Workspace, progress: Progress) -> list[Term]:
    finder = TermFinder()
    for pair, results in workspace.computed(FINDING, progress):
        if results.analysis:
            finder.add(pair, results.analysis, results.proposals(Suggestions.info.name))
    return finder.terms()


def propose_terms(
    workspace: Workspace, domain: str, output: Path | None, progress: Progress
) -> Outcome:
    """Writes the table too, if a file is named."""
    # Only an entry with a domain is a term, so the project's name stands in for a blank one.
    domain = " ".join(domain.split()) or workspace.project.path.stem
    terms = find_terms(workspace, progress)
    if output:
        write_whole(output, term_lines(terms))
    return Outcome(terms, propose(workspace, TERMS, [_entry(term, domain) for term in terms]))


def term_lines(terms: Iterable[Term]) -> Iterator[str]:
    yield tsv_line(
        [
            "English",
            "Hindi",
            "POS",
            "Count",
            "With this Hindi",
            "Confirmed",
            "Specificity",
            "Rivals",
        ]
    )
    for term in terms:
        chosen = term.translation
        counts = map(str, (term.count, chosen.count, chosen.confirmed, round(term.specificity)))
        yield tsv_line([term.english, chosen.hindi, term.pos, *counts, _listed(term.rivals)])


def _entry(term: Term, domain: str) -> LexiconEntry:
    chosen = term.translation
    confirmed = f", {chosen.confirmed:,} confirmed" if chosen.confirmed else ""
    evidence = (
        f"{chosen.count:,} of {term.count:,} uses{confirmed} · "
        f"{term.specificity:,.0f}× its general frequency"
    )
    caution = f"Also translated as {_listed(term.rivals)}" if term.rivals else ""
    return LexiconEntry(
        term.english, chosen.hindi, term.pos, domain=domain, evidence=evidence, caution=caution
    )


def _listed(rivals: Iterable[Translation]) -> str:
    return ", ".join(f"{rival.hindi} ({rival.count:,})" for rival in rivals)
