"""The choice of meaning for English text that is in no project."""

from collections.abc import Iterator, Sequence
from itertools import islice

from models.analysis.english import EnglishAnalyser
from models.analysis.words import Analysis
from models.corpus.document import Document
from models.formats.tsv import tsv_line
from models.progress import Progress
from models.resources.protocol import Evidence
from models.text.tokens import word_ids
from rules.choice import Chosen

_BATCH = 500


def analysed(lines: Sequence[str], tokenized: bool, progress: Progress) -> Iterator[list[Evidence]]:
    """Batches of pairs with no Hindi, numbered from 0."""
    blank = [""] * len(lines)
    pairs = Document("", lines, blank, blank, tokenized).pairs()
    analyser = EnglishAnalyser()
    while batch := list(islice(pairs, _BATCH)):
        progress("Choosing meanings", batch[0].id, len(lines))
        analyses = analyser.analyse([pair.english.forms for pair in batch])
        yield [Evidence(p, Analysis(words, ())) for p, words in zip(batch, analyses, strict=True)]


def meaning_rows(evidence: Evidence, chosen: Chosen) -> Iterator[str]:
    """Line, word id, word, meaning and origin, for every word."""
    forms = evidence.pair.english.forms
    choices = {at: choice for choice in chosen.choices for at in choice.english}
    line = str(evidence.pair.id + 1)
    for at, id_ in enumerate(word_ids(forms)):
        if id_:
            yield tsv_line([line, str(id_), forms[at], choices[at].hindi, choices[at].origin])
