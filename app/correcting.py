"""The decisions that correct a word's analysis and leave the sentence one tree."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from models.analysis.corrections import corrected
from models.analysis.words import Analysis, Word
from models.corpus.decisions import CorrectWord
from models.corpus.pair import Language, Pair, WordCorrection
from models.errors import SangamError

ROOT, UNSPECIFIED = "root", "dep"

_Attachment = tuple[int | None, str]


def corrections_of(pair: Pair, language: Language) -> dict[int, WordCorrection]:
    """By position, without those that were reset."""
    return {
        each.token: each
        for each in pair.annotation.words
        if each.language is language and each != WordCorrection(language, each.token)
    }


def correct_word(
    pair: Pair, analysis: Analysis, language: Language, position: int, wanted: Word
) -> dict[int, CorrectWord]:
    """By position: the word's correction, and that of any word which has to make way for it."""
    if not wanted.lemma:
        raise SangamError("A word needs a lemma.")
    words, old = language.words(analysis), corrections_of(pair, language)
    word, new = words[position], dict(old)
    own = old.get(position, WordCorrection(language, position))
    if wanted.lemma != word.lemma:
        new[position] = own = replace(own, lemma=wanted.lemma)
    if wanted.pos != word.pos:
        new[position] = replace(own, pos=wanted.pos)
    if (wanted.head, wanted.relation) != (word.head, word.relation):
        for at, (head, relation) in _attachments(words, position, wanted).items():
            earlier = new.get(at, WordCorrection(language, at))
            new[at] = replace(earlier, head=head, relation=relation)
    return _decisions(pair, language, new)


def reset_word(
    pair: Pair, uncorrected: Analysis, language: Language, position: int
) -> dict[int, CorrectWord]:
    """Also gives up the corrected heads that would then close a cycle or be a second root."""
    new = corrections_of(pair, language)
    new.pop(position, None)
    while True:
        words = language.words(corrected(uncorrected, new.values()))
        several_roots = sum(word.head is None for word in words) > 1
        clashing = [
            at
            for at, each in new.items()
            if each.relation and (several_roots if each.head is None else _is_above(words, at, at))
        ]
        if not clashing:
            return _decisions(pair, language, new)
        new[clashing[0]] = replace(new[clashing[0]], head=None, relation=None)


def reset_pair(pair: Pair) -> list[CorrectWord]:
    return [each for language in Language for each in _decisions(pair, language, {}).values()]


def _attachments(words: Sequence[Word], position: int, wanted: Word) -> dict[int, _Attachment]:
    word, head = words[position], wanted.head
    if head == position:
        raise SangamError("A word cannot be its own head.")
    if not wanted.relation:
        raise SangamError("Choose the word's relation to its head.")
    if head is None and word.head is None:
        raise SangamError("The root has no relation; choose a head for this word too.")
    if head is None or (wanted.relation == ROOT and head == word.head):
        roots = (at for at, each in enumerate(words) if each.head is None)
        return {**dict.fromkeys(roots, (position, UNSPECIFIED)), position: (None, ROOT)}
    made: dict[int, _Attachment] = {
        position: (head, UNSPECIFIED if wanted.relation == ROOT else wanted.relation)
    }
    if _is_above(words, position, head):
        made[head] = word.head, word.relation
    return made


def _is_above(words: Sequence[Word], upper: int, lower: int) -> bool:
    at = words[lower].head
    # Counted, because a text edit under corrected heads can leave a cycle.
    for _ in words:
        if at is None or at == upper:
            break
        at = words[at].head
    return at == upper


def _decisions(
    pair: Pair, language: Language, new: Mapping[int, WordCorrection]
) -> dict[int, CorrectWord]:
    old, ids = corrections_of(pair, language), pair.side(language).ids
    made = {}
    for at in sorted(old.keys() | new.keys()):
        if old.get(at) != new.get(at):
            each = new.get(at, WordCorrection(language, at))
            head = None if each.head is None else ids[each.head]
            made[at] = CorrectWord(replace(each, token=ids[at], head=head))
    return made
