"""English lemmas, tags and trees, from the bundled spaCy pipeline."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from models.analysis.english_lemmas import Lemmatiser
from models.analysis.words import Word
from models.bundled import DATA
from models.packed import unpack

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token
    from spacy.vocab import Vocab

FOLDER = DATA / "english"
LEMMAS_FILE = "lemmas.json.gz"
NOT_STORED = ["tokenizer", "strings"]
"""The pipeline is only ever given tokens, and its components hold their own labels."""

_BATCH_TOKENS = 2000
# The treebank was typed on plain keyboards.
_PLAIN_MARKS = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "…": "...", "₹": "$", "।": "."}
)
# A memory zone belongs to the whole pipeline, so only one thread may be in it.
_LOCK = threading.Lock()


class EnglishAnalyser:
    """Gives each sentence exactly one tree. The pipeline loads on first use."""

    version = "2"

    def analyse(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Word, ...]]:
        analyses = []
        for batch in _batches(sentences):
            with _LOCK:
                pipeline, lemmatiser = _load()
                # Without the zone, spaCy would remember every word that it has ever met.
                with pipeline.memory_zone():
                    docs = [make_doc(pipeline.vocab, lemmatiser, forms) for forms in batch]
                    parsed = pipeline.pipe(docs, batch_size=len(docs))
                    analyses += [_words(doc, lemmatiser) for doc in parsed]
        return analyses


@cache
def bundled_lemmatiser() -> Lemmatiser:
    return unpack(FOLDER / LEMMAS_FILE, Lemmatiser)


def make_doc(vocab: Vocab, lemmatiser: Lemmatiser, forms: Sequence[str]) -> Doc:
    """One sentence as the pipeline takes it, in training and in use.

    A token's norm names its vector: its own, that of the last part of a hyphenated word, or else
    that of its class.
    """
    from spacy.tokens import Doc

    texts = [form.translate(_PLAIN_MARKS) for form in forms]
    doc = Doc(vocab, texts, sent_starts=[position == 0 for position in range(len(texts))])
    for token, text in zip(doc, texts, strict=True):
        key = text.lower()
        if vocab.strings[key] not in vocab.vectors:
            key = key.rpartition("-")[2] or key
            if vocab.strings[key] not in vocab.vectors:
                key = word_class(lemmatiser, key)
        token.norm_ = key
    return doc


def word_class(lemmatiser: Lemmatiser, lower: str) -> str:
    return "<number>" if lower[0].isdigit() else f"<{' '.join(lemmatiser.readings(lower))}>"


@cache
def _load() -> tuple[Language, Lemmatiser]:
    import spacy
    from spacy.attrs import LOWER, SHAPE, SUFFIX  # type: ignore[import-not-found]
    from thinc.api import NumpyOps

    pipeline = spacy.load(FOLDER, exclude=NOT_STORED)
    # NumPy multiplies matrices up to three times as fast as spaCy's own BLIS.
    encoder: Any = pipeline.get_pipe("tok2vec")
    for layer in encoder.model.walk():
        layer.ops = NumpyOps(use_blis=False)
    # Each batch meets its words anew, so work out only the attributes that the encoder reads.
    vocab: Any = pipeline.vocab
    vocab.lex_attr_getters = {name: vocab.lex_attr_getters[name] for name in (LOWER, SHAPE, SUFFIX)}
    vocab.vectors.data = vocab.vectors.data.astype("float32")  # Stored at half that size.
    return pipeline, bundled_lemmatiser()


def _batches(sentences: Sequence[Sequence[str]]) -> Iterator[list[Sequence[str]]]:
    batch: list[Sequence[str]] = []
    tokens = 0
    for forms in sentences:
        batch.append(forms)
        tokens += len(forms) + 1
        if tokens >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def _words(doc: Doc, lemmatiser: Lemmatiser) -> tuple[Word, ...]:
    roots = [token for token in doc if token.head.i == token.i]
    words = []
    for token in doc:
        pos, features = token.pos_, str(token.morph)
        lemma = _contracted_auxiliary(token) or lemmatiser.lemma(token.text, pos, features)
        head: int | None = token.head.i
        relation = token.dep_
        if token.i == roots[0].i:
            head, relation = None, "root"
        elif head == token.i or relation in ("ROOT", ""):
            head = roots[0].i if head == token.i else head
            relation = "punct" if pos == "PUNCT" else "parataxis"
        words.append(Word(lemma, pos, features, head, relation))
    return tuple(words)


def _contracted_auxiliary(token: Token) -> str | None:
    """The lemma of 's or 'd, which only the verb that follows can tell."""
    if token.lower_ not in ("'s", "'d") or token.dep_ != "aux":
        return None
    following = token.head
    for sibling in token.head.lefts:
        if sibling.i > token.i and sibling.pos_ == "AUX":
            following = sibling
            break
    if "Tense=Past" in str(following.morph):
        return "have"
    return "be" if token.lower_ == "'s" else "would"
