"""All the open parallel corpora with statistical links, cheaply analysed and kept in a file."""

import gzip
from collections import Counter, defaultdict
from functools import cache
from itertools import batched
from pathlib import Path

from msgspec import msgpack

from models.alignment.standing import usable_links
from models.analysis.english import FOLDER, LEMMAS_FILE, EnglishAnalyser
from models.analysis.english_lemmas import Lemmatiser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis, Word
from models.corpus.pair import Pair, Sentence
from models.lexicon.senses.linked import LinkedPair, linked_pair, spread
from models.packed import unpack
from models.progress import silent
from models.resources.statistical import Statistical
from models.text.tokens import ENGLISH, HINDI

PARSED = 2_000
INFLECTIONS = {"NOUN+": "Number=Plur", "VERB+": "Tense=Past", "ADJ+": "Degree=Cmp"}


def linked_corpus(data: Path, kept: Path) -> list[LinkedPair]:
    if not kept.exists():
        kept.write_bytes(msgpack.encode(list(link(read(data)))))
    return msgpack.decode(kept.read_bytes(), type=list[LinkedPair])


def read(data):
    rows = []
    for path in sorted((data / "open" / "parallel").glob("*.tsv.gz")):
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
            rows += [line.rstrip("\n").split("\t") for line in file]
    return [
        Pair(id_, Sentence.tokenized(english, ENGLISH), Sentence.tokenized(hindi, HINDI))
        for id_, (_, english, hindi) in enumerate(rows)
    ]


def link(pairs):
    aligner, english_word = Statistical(), word_by_form(pairs)
    aligner.load(aligner.fit(pairs, silent))
    for batch in batched(pairs, 500, strict=False):
        analysed = HindiAnalyser().analyse([pair.hindi.forms for pair in batch])
        for pair, hindi, groups in zip(batch, analysed, aligner.groups(batch), strict=True):
            forms = pair.english.forms
            analysis = Analysis(tuple(english_word(form.lower()) for form in forms), hindi)
            links = usable_links(pair, groups)
            yield linked_pair(pair.id, forms, pair.hindi.forms, analysis, links)


def word_by_form(pairs):
    """Cheaper than parsing it all: a form has its usual analysis in a sample, or a listed one."""
    sample = [pair.english.forms for pair in spread(pairs, PARSED)]
    seen = defaultdict(Counter)
    for forms, words in zip(sample, EnglishAnalyser().analyse(sample), strict=True):
        for form, word in zip(forms, words, strict=True):
            seen[form.lower()][Word(word.lemma, word.pos)] += 1
    lemmatiser = unpack(FOLDER / LEMMAS_FILE, Lemmatiser)

    @cache
    def word(form):
        if form in seen:
            return seen[form].most_common(1)[0][0]
        reading = next(iter(lemmatiser.readings(form)), "PROPN")
        pos = reading.rstrip("+")
        return Word(lemmatiser.lemma(form, pos, INFLECTIONS.get(reading, "")), pos)

    return word
