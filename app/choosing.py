"""The choice of meaning, and the gloss, for English text that is in no project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import batched

from models.analysis.english import EnglishAnalyser
from models.analysis.words import Analysis
from models.corpus.document import Document
from models.formats.tsv import tsv_line
from models.gloss.layers import gloss
from models.progress import Progress
from models.resources.protocol import Evidence, Knowledge
from models.text.tokens import word_ids
from rules.choice import Chooser, Chosen
from rules.engine import Engine
from rules.resource import RuleMeanings
from rules.senses import RuleBase

_BATCH = 500


def analysed(lines: Sequence[str], tokenized: bool, progress: Progress) -> Iterator[list[Evidence]]:
    """Batches of pairs with no Hindi, numbered from 0."""
    blank = [""] * len(lines)
    pairs = Document("", lines, blank, blank, tokenized).pairs()
    analyser = EnglishAnalyser()
    for batch in batched(pairs, _BATCH, strict=False):
        progress("Choosing meanings", batch[0].id, len(lines))
        analyses = analyser.analyse([pair.english.forms for pair in batch])
        yield [Evidence(p, Analysis(words, ())) for p, words in zip(batch, analyses, strict=True)]


def chosen_for(
    batches: Iterable[list[Evidence]],
    knowledge: Knowledge,
    rules: RuleBase | None,
    warn: Callable[[str], None],
) -> Iterator[tuple[Evidence, Chosen]]:
    """A faulty rule is named once, however many sentences load it."""
    named = set()
    with Engine() as engine:
        chooser = Chooser(RuleMeanings(engine))
        for batch in batches:
            for evidence, chosen in zip(
                batch, chooser.choose(batch, knowledge, rules), strict=True
            ):
                for problem in chosen.problems:
                    if (problem.file, problem.start) not in named:
                        named.add((problem.file, problem.start))
                        warn(str(problem))
                yield evidence, chosen


def translation(evidence: Evidence, chosen: Chosen) -> str:
    forms, words = evidence.pair.english.forms, evidence.analysis.english
    return gloss(forms, words, chosen.choices, chosen.markers).sentence.hindi


def meaning_rows(evidence: Evidence, chosen: Chosen) -> Iterator[str]:
    """Line, word id, word, meaning and origin, for every word."""
    forms = evidence.pair.english.forms
    choices = {at: choice for choice in chosen.choices for at in choice.english}
    line = str(evidence.pair.id + 1)
    for at, id_ in enumerate(word_ids(forms)):
        if id_:
            yield tsv_line([line, str(id_), forms[at], choices[at].hindi, choices[at].origin])
