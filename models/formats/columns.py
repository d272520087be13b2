"""Finding a table's header, and which of its columns hold the English and the Hindi."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import regex

from models.corpus.status import Status
from models.formats.delimited import Row
from models.text.keys import keys_of, lookup_key
from models.text.recognition import has_devanagari, looks_english, looks_hindi

_TITLE_ROWS = 30
_HEADING_LENGTH = 60
_SAMPLE_ROWS = 300


_ENGLISH = keys_of("english eng en अंग्रेज़ी अँग्रेज़ी इंग्लिश")
_HINDI = keys_of("hindi hin hi हिंदी")
_ROLES = keys_of("source src original target tgt trg reference ref translation translated मूल अनुवाद")
_HEADING_WORDS = (
    _ENGLISH
    | _HINDI
    | _ROLES
    | keys_of("text sentence sentences sent segment language in वाक्य पाठ")
)
_NOTES = keys_of("note notes comment comments remark remarks टिप्पणी")
_HEADING_WORD = regex.compile(r"\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}+(?!\p{Ll})")
_ENDS_SENTENCE = re.compile(r"[.!?।|,;…][\"'”’)\s]*\Z")
_STATUSES = frozenset(Status)
# Letters, or the question marks that are left of Hindi saved in another encoding, in a word
# that is no id such as news.12 or doc_7.
_WORD = regex.compile(r"(?<!\S)(?!\S*[0-9_/])\S*[\p{L}?]\S*")


class Layout(NamedTuple):
    first: int
    """The index of the first row of pairs."""
    header: list[str]
    columns: tuple[int, int] | None
    """English and Hindi, where two columns of text were found."""


def find_layout(rows: Sequence[Row]) -> Layout:
    top = [cells for _, cells in rows[:_TITLE_ROWS]]
    if is_own_export(top[0]):
        return Layout(0, [], (0, 1))
    at = _header_row(top)
    if at is not None:
        body = _sample(rows[at + 1 :])
        return Layout(at + 1, top[at], _named_columns(top[at], body) or _likely_columns(body))
    body = _sample(rows)
    columns = _likely_columns(body)
    if columns is None:
        return Layout(0, [], None)
    first = next((at for at, cells in enumerate(top) if not _is_title(cells, columns)), 0)
    if _is_unknown_header(top[first], columns, body):
        return Layout(first + 1, top[first], columns)
    return Layout(first, [], columns)


def is_own_export(cells: Sequence[str]) -> bool:
    """English, Hindi, links, status and note, with the tokens after them."""
    return len(cells) > 3 and cells[3] in _STATUSES and not cells[2].strip("0123456789- ")


def note_column(header: Sequence[str]) -> int | None:
    return next((at for at, it in enumerate(header) if lookup_key(it.strip()) in _NOTES), None)


def cell_at(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _sample(rows: Sequence[Row]) -> list[list[str]]:
    return [cells for _, cells in rows[:: len(rows) // _SAMPLE_ROWS + 1]]


def _heading(cell: str) -> frozenset[str]:
    """Its words, if the cell could be a column's heading."""
    if len(cell) > _HEADING_LENGTH or _ENDS_SENTENCE.search(cell):
        return frozenset()
    words = frozenset(map(lookup_key, _HEADING_WORD.findall(cell)))
    return words if len(words - _HEADING_WORDS) <= 1 else frozenset()


def _header_row(top: Sequence[list[str]]) -> int | None:
    """The last row that heads two columns, above the first that holds a pair of sentences."""
    found, pairs = None, 0
    for at, cells in enumerate(top):
        headings = [words for words in map(_heading, cells) if words & (_ENGLISH | _HINDI | _ROLES)]
        # "Hindi teacher" beside "हिंदी शिक्षक" is a pair: both name the same language.
        senses = {(bool(it & _ENGLISH), bool(it & _HINDI), it & _ROLES) for it in headings}
        translated = any(map(has_devanagari, cells)) and not all(
            has_devanagari(cell) for cell in cells if _heading(cell) & _HEADING_WORDS
        )
        names_both = all(any(it & names for it in headings) for names in (_ENGLISH, _HINDI))
        if names_both or (len(senses) > 1 and not translated):
            found = at
        elif sum(bool(_WORD.search(cell)) for cell in cells) > 1:
            is_sentence = any(_ENDS_SENTENCE.search(cell) for cell in cells)
            is_hindi = any(map(has_devanagari, cells))
            pairs += is_sentence + is_hindi
            # One pair may be a title in both languages.
            if pairs > 2 or (found is not None and (is_sentence or is_hindi)):
                break
    return found


def _named_columns(header: Sequence[str], body: Sequence[list[str]]) -> tuple[int, int] | None:
    headings = [_heading(cell) for cell in header]
    english, hindi = (
        [at for at, words in enumerate(headings) if words & names] for names in (_ENGLISH, _HINDI)
    )
    if not english or not hindi:
        return None
    # Of "English", "English id" and "English tokens", the plainest.
    first, second = (
        min(named, key=lambda at: len(headings[at] - _HEADING_WORDS)) for named in (english, hindi)
    )
    if first == second:
        return None
    if looks_hindi(_column(body, first)) and not looks_hindi(_column(body, second)):
        return second, first
    return first, second


def _column(body: Sequence[list[str]], at: int) -> list[str]:
    return [cells[at] for cells in body if at < len(cells)]


def _likely_columns(body: Sequence[list[str]]) -> tuple[int, int] | None:
    width = max(map(len, body), default=0)
    cells = {at: texts for at in range(width) if any(texts := _column(body, at))}
    # A label that repeats, such as a category, counts once.
    words = {at: len(_WORD.findall(" ".join(set(texts)))) for at, texts in cells.items()}
    worded = [at for at in cells if words[at]]
    if len(worded) < 2:
        return (0, 1) if width == 2 and not (0 in worded and looks_hindi(cells[0])) else None

    def first_full(candidates: list[int]) -> int:
        """A remark or a second translation comes after the text, and a label is far shorter."""
        most = max(words[at] for at in candidates)
        return next(at for at in candidates if 2 * words[at] >= most)

    if in_hindi := [at for at in worded if looks_hindi(cells[at])]:
        others = [at for at in worded if at not in in_hindi]
        if not others:
            return worded[0], worded[1]
        hindi = first_full(in_hindi)
        return first_full([at for at in others if looks_english(cells[at])] or others), hindi
    # The other column is in no script that can be read; decoding it will name the cause.
    english = first_full([at for at in worded if looks_english(cells[at])] or worded)
    return english, first_full([at for at in worded if at != english])


def _is_title(cells: Sequence[str], columns: tuple[int, int]) -> bool:
    """A row that is no pair, nor a sentence with no translation."""
    english, hindi = (cell_at(cells, at).strip() for at in columns)
    if cells[0].startswith("#") and not (english and hindi):
        return True
    if english and hindi:
        return cells[0].rstrip().endswith(":") and not any(map(has_devanagari, cells))
    return bool(cells[0].strip()) and not _ENDS_SENTENCE.search(english or hindi)


def _is_unknown_header(
    cells: Sequence[str], columns: tuple[int, int], body: Sequence[list[str]]
) -> bool:
    """A few Latin words that stand over a column of Devanagari and are no copy of the English."""
    english, hindi = (cell_at(cells, at).strip() for at in columns)
    below = [text for text in _column(body[1:], columns[1]) if text.strip()]
    return (
        english.lower() != hindi.lower()
        and all(
            0 < len(it.split()) <= 3 and not _ENDS_SENTENCE.search(it) for it in (english, hindi)
        )
        and hindi.isascii()
        and hindi[0].isalpha()
        and 2 * sum(map(has_devanagari, below)) > len(below)
    )
