"""Anusaaraka's analysis of a sentence, as decisions on a pair."""

from collections.abc import Iterator, Sequence

from models.corpus.decisions import Edit, ImportedFacts
from models.corpus.foreign_words import could_be_words_of, fit
from models.corpus.pair import Pair
from models.errors import SangamError
from models.formats.anusaaraka_facts import FIRST_UNWRITTEN_ID, FolderAnalysis, ids_in
from models.formats.clips_facts import CONTROL_FACT, Fact

# Added to the id of a word that has no token here. Relations can still name it.
_WITHOUT_TOKEN = 2 * FIRST_UNWRITTEN_ID


def analysis_decisions(pair: Pair, analysis: FolderAnalysis) -> list[Edit | ImportedFacts]:
    """What gives the pair Anusaaraka's tokens and facts; nothing if it has them."""
    if not could_be_words_of(pair.english.text, analysis.words):
        raise SangamError("its list of words is not that of its sentence.")
    fitted = fit(pair.english, analysis.words)
    facts = tuple(_renumbered(analysis.facts, fitted.ids))
    if not fitted.edits and facts == pair.annotation.imported_facts:
        return []
    return [*fitted.edits, ImportedFacts(fitted.sentence.ids, facts)]


def _renumbered(facts: Sequence[Fact], ours: dict[int, int]) -> Iterator[Fact]:
    def our_id(id_: int) -> int:
        return ours.get(id_, id_ + _WITHOUT_TOKEN if 0 < id_ < FIRST_UNWRITTEN_ID else id_)

    for fact in facts:
        ids = ids_in(fact)
        if fact[0] != CONTROL_FACT or ids[0] in ours:
            yield (fact[0], *map(our_id, ids), *fact[1 + len(ids) :])
