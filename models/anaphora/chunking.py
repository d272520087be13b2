"""Noun phrases and finite verb groups: by the annotators' chunks if given, else by the tags."""

from collections.abc import Iterator, Sequence

from models.analysis.hindi.syntax import PARTICLES
from models.analysis.words import NOUNS, VERBS, Word
from models.anaphora.kinds import Kind, listed_kind
from models.anaphora.values import Sentence

_MODIFIERS = ("DET", "ADJ", "NUM")
# Titles, and determiners that the tagger may have taken for pronouns.
_BEFORE_NOUNS = frozenset(["श्री", "श्रीमती", "सुश्री", "यह", "वह", "जो"])
# Postpositions only after के or से: in राम पहले आया the noun has none.
_ADVERBS = frozenset("पहले आगे पीछे ऊपर नीचे बाहर अंदर भीतर सामने साथ पास बाद".split())
_AFTER_CLAUSE = ("PUNCT", "CCONJ", "SCONJ", "PRON")


def noun_runs(sentence: Sentence, pronouns: set[int]) -> Iterator[tuple[int, int]]:
    """Each stretch of nouns with the modifiers before it. It ends at its last noun."""
    words, chunks = sentence.words, sentence.chunks
    start = last = None
    for at, word in enumerate([*words, Word("", "PUNCT")]):
        noun = word.pos in NOUNS
        modifier = (word.pos in _MODIFIERS or word.lemma in _BEFORE_NOUNS) and at not in pronouns
        joins = start is not None and _joins(words, at)
        if chunks:
            goes_on = at < len(chunks) and chunks[at].startswith("I-")
            goes_on = goes_on and (noun or modifier or joins)
        else:
            goes_on = noun or joins or (modifier and (last is None or _joins(words, at - 1)))
            goes_on = goes_on and not (noun and last == at - 1 and _stands_apart(words, at))
        if not goes_on:
            if start is not None and last is not None:
                yield start, last + 1
            start = last = None
        if start is None and (noun or modifier):
            start = at
        if noun:
            last = at


def _stands_apart(words: Sequence[Word], at: int) -> bool:
    """Whether a noun is no part of the one before it: मोहन दिल्ली गया, मंत्री सोमवार को आए."""
    kind, before = listed_kind(words[at].lemma), listed_kind(words[at - 1].lemma)
    if before is not Kind.PERSON and (words[at - 1].pos != "PROPN" or before is kind):
        return False
    goal = at + 1 < len(words) and words[at + 1].pos == "VERB"
    return kind is Kind.TIME or (kind is Kind.PLACE and (goal or before is Kind.PERSON))


def _joins(words: Sequence[Word], at: int) -> bool:
    """A hyphen, or the full stop after an initial."""
    return 0 < at < len(words) - 1 and words[at].lemma in ("-", ".") and words[at + 1].pos in NOUNS


def postpositions_after(words: Sequence[Word], end: int) -> range:
    """Those of a phrase that ends at `end`, past particles, a closing quote and a parenthesis."""
    at = end
    while at < len(words):
        if words[at].lemma == "(":
            closes = (i for i in range(at, min(at + 12, len(words))) if words[i].lemma == ")")
            at = next(closes, len(words)) + 1
        elif words[at].pos == "PART" or words[at].lemma in ("”", "’", "'", '"'):
            at += 1
        else:
            break
    last = at
    if at < len(words) and words[at].lemma in _ADVERBS and words[end - 1].pos in NOUNS:
        return range(end, end)
    while last < len(words) and words[last].pos == "ADP":
        last += 1
    return range(at, last) if last > at else range(end, end)


def verb_groups(sentence: Sentence) -> Iterator[tuple[int, int, bool]]:
    """Each verb with its auxiliaries: its start and end, and whether it ends a clause."""
    words = sentence.words
    at = 0
    while at < len(words):
        if words[at].pos not in VERBS:
            at += 1
            continue
        start, at = at, at + 1
        while at < len(words) and _continues_verb(sentence, at):
            at += 1
        yield start, at, _is_finite(sentence, start, at)


def _continues_verb(sentence: Sentence, at: int) -> bool:
    words = sentence.words
    if sentence.chunks and not sentence.chunks[at].startswith("I-"):
        return False
    if words[at].lemma in PARTICLES:
        return at + 1 < len(words) and words[at + 1].pos == "AUX"
    return words[at].pos == "AUX"


def _is_finite(sentence: Sentence, start: int, end: int) -> bool:
    if sentence.chunks and "VG" in sentence.chunks[start]:
        return sentence.chunks[start].endswith("VGF")
    words, features = sentence.words, sentence.words[end - 1].features
    if end == len(words) or "VerbForm=Fin" in features:
        return True
    if "VerbForm=Conv" in features or "VerbForm=Inf" in features or words[end - 1].lemma == "हो":
        return words[end].pos in ("PUNCT", "SCONJ") and "VerbForm=Part" in features
    return words[end].pos in _AFTER_CLAUSE or words[end].lemma == "तो"


def guessed_chunks(sentence: Sentence) -> list[str]:
    """ICON's chunk column, for a sentence that came with none."""
    words = sentence.words
    pronouns = {at for at, word in enumerate(words) if word.pos == "PRON"}
    spans = [
        *(("NP", *run) for run in noun_runs(sentence, pronouns)),
        *(("NP", at, at + 1) for at in pronouns),
        *(("VGF" if ends else "VGNF", start, end) for start, end, ends in verb_groups(sentence)),
    ]
    chunks = ["O"] * len(words)
    for label, start, end in spans:
        while end < len(words) and words[end].pos == "ADP":
            end += 1
        chunks[start:end] = [f"B-{label}", *[f"I-{label}"] * (end - start - 1)]
    return chunks
