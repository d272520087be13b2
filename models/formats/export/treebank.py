"""One side's analysis as CoNLL-U."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from models.corpus.pair import Language
from models.formats.conllu import conllu_block
from models.formats.export.entry import Entry
from models.text.scripts import show


def conllu_text(entries: Iterable[Entry], language: Language) -> Iterator[str]:
    for entry in entries:
        analysis = entry.results.analysis
        assert analysis
        words = (
            analysis.english
            if language is Language.ENGLISH
            else [replace(word, lemma=show(word.lemma, entry.script)) for word in analysis.hindi]
        )
        block = conllu_block(entry.number, entry.text(language), entry.forms(language), words)
        yield block.replace("\0", "_")
