"""Pairing the sentences of an import by their content."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from models.corpus.decisions import DoubtfulBead
from models.corpus.document import Document
from models.corpus.pair import Language
from models.formats.draft import Side, checked_document, no_sentences
from models.formats.line_parallel import check_order, read_sentence_file
from models.formats.request import Pairing
from models.formats.running_text import read_running_text
from models.progress import Progress
from models.text import wx
from models.text.files import split_lines
from models.text.sentences import sentence_spans, split_sentences

_WORD = re.compile(r"\S+")
_LINES_SAMPLED = 200
_SENTENCES_A_LINE = 0.8, 1.3
"""The range in which a file is taken to have a sentence on each line."""
_SENTENCES_A_PARAGRAPH = 2.5


def monolingual_side(path: Path, pairing: Pairing) -> Side:
    if pairing is Pairing.RUNNING_TEXT:
        return Side.of_lines(path, split_lines(read_running_text(path)))
    return read_sentence_file(path).side


def likely_pairing(english: Sequence[str]) -> Pairing:
    """For lines that cannot be taken as they are."""
    least, most = _SENTENCES_A_LINE
    return Pairing.REALIGN if least <= _sentences_a_line(english) <= most else Pairing.RUNNING_TEXT


def are_paragraphs(english: Sequence[str]) -> bool:
    return _sentences_a_line(english) >= _SENTENCES_A_PARAGRAPH


def _sentences_a_line(english: Sequence[str]) -> float:
    lines = english[:_LINES_SAMPLED]
    sentences = len(split_sentences("\n".join(lines), Language.ENGLISH))
    return sentences / max(sum(bool(line.strip()) for line in lines), 1)


def aligned_document(
    name: str, english: Side, hindi: Side, pairing: Pairing, tokenized: bool, progress: Progress
) -> Document:
    from models.alignment.sentences.aligner import align_sentences

    for side in (english, hindi):
        if not any(map(str.strip, side.lines)):
            raise no_sentences(side.file)
    check_order(english, hindi)
    sources, typed, targets = english.lines, hindi.lines, hindi.decoded(english.lines)
    if pairing is Pairing.RUNNING_TEXT:
        sources = split_sentences("\n".join(sources), Language.ENGLISH)
        typed, targets = _hindi_sentences("\n".join(typed), "\n".join(targets))
    else:
        english.check_lengths(Language.ENGLISH, tokenized)
        hindi.check_lengths(Language.HINDI, tokenized)
    rows = [
        (_together(sources, bead.english), _together(typed, bead.hindi), bead)
        for bead in align_sentences(sources, targets, progress)
    ]
    rows = [row for row in rows if row[0] or row[1]]
    sides = [
        Side(side.file, f"{side.file}, pair", range(1, len(rows) + 1), lines)
        for side, lines in ((english, [row[0] for row in rows]), (hindi, [row[1] for row in rows]))
    ]
    # WX is decoded anew, since a sentence's own English tells which words stay in Latin letters.
    document = checked_document(name, sides[0], sides[1], tokenized)
    doubts = [(at, DoubtfulBead(it.confidence)) for at, (*_, it) in enumerate(rows) if it.doubtful]
    return replace(document, decisions=doubts)


def _together(sentences: Sequence[str], numbers: Sequence[int]) -> str:
    return " ".join(filter(None, (sentences[number].strip() for number in numbers)))


def _hindi_sentences(typed: str, decoded: str) -> tuple[list[str], list[str]]:
    """As typed and in Devanagari. Decoding keeps the spaces, so their words are in step."""
    spans = sentence_spans(decoded, Language.HINDI)
    sentences = [" ".join(decoded[start:end].split()) for start, end in spans]
    if typed == decoded:
        return sentences, sentences
    words, starts = typed.split(), [word.start() for word in _WORD.finditer(decoded)]
    originals = []
    for (start, end), sentence in zip(spans, sentences, strict=True):
        cuts_a_word = (decoded[max(start - 1, 0) : start] + decoded[end : end + 1]).strip()
        whole = words[bisect_left(starts, start) : bisect_left(starts, end)]
        originals.append(wx.encode(sentence) if cuts_a_word else " ".join(whole))
    return originals, sentences
