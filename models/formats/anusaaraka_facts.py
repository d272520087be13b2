"""Anusaaraka's own analysis of a sentence, from the .dat files of its output folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from models.errors import LineError, SangamError, explaining
from models.formats.clips_facts import CONTROL_FACT, Fact, field_of
from models.text.files import read_lines, read_text

FIRST_UNWRITTEN_ID = 10_000
"""From here on, ids are of words that the text lacks, such as an omitted relative pronoun."""

_TEXT, _RELATIONS = "E_sentence", "relations.dat"
_WORD_LISTS = {
    "original_word.dat": "id-original_word",
    "E_wordid-word_mapping.dat": "E_wordid-word",
    "word.dat": "id-word",
}
_REQUIRED = ("word.dat", "root.dat", "cat_consistency_check.dat", _RELATIONS)
_OPTIONAL = (
    "original_word.dat",
    "preferred_morph.dat",
    "lwg_info.dat",
    "tam_id.dat",
    "punctuation_info.dat",
)
# What rules test about one word, with the number of values after its id. The files also hold
# Anusaaraka's working facts and its results, which must not pass for input.
_WORD_FACTS = {
    "id-original_word": 1,
    "E_wordid-word": 1,
    "H_wordid-word": 1,
    "id-word": 1,
    "id-last_word": 1,
    "id-root": 1,
    "id-cat_coarse": 1,
    "id-cat": 1,
    "id-TAM": 1,
    "id-root-category-suffix-number": 4,
    "id-right_punctuation": 1,
}
_WRAPPED_RELATION = "prep_id-relation-anu_ids"
_DUMMY_TITLE = "1.1"

_FOLDER_NAME = re.compile(r"([0-9]+)\.([0-9]+)")
_STRING = r'"(?:[^"\\]|\\.)*+"'
_PIECE = re.compile(rf'\(((?:{_STRING}|[^()"])*+)\)|;.*|(\S)')
_FIELD = re.compile(rf'{_STRING}|[^\s"]+')
_NAME = re.compile(r"[A-Za-z][\w'./-]*")


class FolderAnalysis(Struct, frozen=True):
    folder: Path
    line: int | None
    """The N of a folder named 2.N."""
    text: str
    """The English sentence or, where the folder lacks it, its words."""
    words: tuple[str, ...]
    """In the order of their ids, which start at 1."""
    facts: tuple[Fact, ...]
    """What Anusaaraka's rules were given. Empty if the folder has words but no analysis."""


def sentence_folders(folder: Path) -> list[Path]:
    """The numbered folders of an output folder in order, or else the one sentence's own."""
    with explaining(folder, "cannot be read as a folder"):
        numbered = {
            path: (int(match[1]), int(match[2]))
            for path in folder.iterdir()
            if (match := _FOLDER_NAME.fullmatch(path.name)) and path.is_dir()
        }
    if paths := [path for path in numbered if path.name != _DUMMY_TITLE]:
        return sorted(paths, key=numbered.__getitem__)
    if not any((folder / name).is_file() for name in (_TEXT, *_WORD_LISTS)):
        raise SangamError(
            f"{folder}: this is not Anusaaraka's output; choose the folder that holds "
            "2.1, 2.2 and so on, or one of those."
        )
    return [folder]


def read_analysis(folder: Path) -> FolderAnalysis:
    """Of one sentence's folder."""
    words = _read_words(folder)
    text = read_text(folder / _TEXT).strip() if (folder / _TEXT).is_file() else ""
    facts: list[Fact] = []
    if any((folder / name).is_file() for name in _REQUIRED):
        for name in (*_REQUIRED, *(name for name in _OPTIONAL if (folder / name).is_file())):
            found = list(_input_facts(folder / name, len(words)))
            if not found and name in _REQUIRED and name != _RELATIONS:
                raise SangamError(f"{folder / name}: it has no facts about the words.")
            facts += found
        # Anusaaraka's rules retract these as they fire, so they are made anew.
        facts += ((CONTROL_FACT, id_) for id_ in range(1, len(words) + 1))
    numbers = _FOLDER_NAME.fullmatch(folder.name)
    line = int(numbers[2]) if numbers else None
    return FolderAnalysis(folder, line, text or " ".join(words), words, tuple(dict.fromkeys(facts)))


def read_facts(path: Path) -> Iterator[tuple[int, Fact]]:
    """Each fact of a .dat file with its line. A string is read as the symbol of its letters."""
    for number, line in enumerate(read_lines(path), 1):
        for piece in _PIECE.finditer(line):
            if piece[2]:
                raise LineError(path, number, "expected a fact in brackets, like (id-root 2 bank).")
            if piece[1] is not None:
                fact = tuple(map(_value, _FIELD.findall(piece[1])))
                if not (fact and _NAME.fullmatch(str(fact[0]))):
                    raise LineError(path, number, "a fact must begin with its name.")
                yield number, fact


def ids_in(fact: Fact) -> tuple[int, ...]:
    """The words that a fact is about. Its ids come first, and a number after them is a value."""
    fields = fact[1:2] if fact[0] in _WORD_FACTS else fact[1:]
    return tuple(field for field in fields if isinstance(field, int))


def _read_words(folder: Path) -> tuple[str, ...]:
    path = next((folder / name for name in _WORD_LISTS if (folder / name).is_file()), None)
    if path is None:
        raise SangamError(f"{folder}: there is no original_word.dat or other list of the words.")
    return read_word_list(path, _WORD_LISTS[path.name])


def read_word_list(path: Path, name: str) -> tuple[str, ...]:
    """The words that the facts of this name give, in the order of their ids."""
    words: dict[int, str] = {}
    for number, fact in read_facts(path):
        if fact[0] == name:
            id_, word = _checked_id(path, number, fact), str(fact[2])
            if id_ < FIRST_UNWRITTEN_ID and words.setdefault(id_, word) != word:
                raise LineError(path, number, f"there is already a word {id_}.")
    ids = range(1, max(words, default=1) + 1)
    if missing := next((id_ for id_ in ids if id_ not in words), None):
        raise SangamError(f"{path}: word {missing} of the sentence is missing.")
    return tuple(words[id_] for id_ in ids)


def _input_facts(path: Path, word_count: int) -> Iterator[Fact]:
    for number, fact in read_facts(path):
        if fact[0] == _WRAPPED_RELATION:
            fact = fact[2:]
        if fact and fact[0] in _WORD_FACTS:
            _checked_id(path, number, fact)
        elif path.name != _RELATIONS or not _is_relation(fact):
            continue
        for id_ in ids_in(fact):
            if word_count < id_ < FIRST_UNWRITTEN_ID:
                raise LineError(path, number, f"there is no word {id_}; the last is {word_count}.")
        yield fact


def _is_relation(fact: Fact) -> bool:
    return len(ids_in(fact)) == len(fact) - 1 and bool(_NAME.fullmatch(str(fact[0])))


def _checked_id(path: Path, number: int, fact: Fact) -> int:
    values = _WORD_FACTS[str(fact[0])]
    if len(fact) != values + 2 or not isinstance(fact[1], int):
        wanted = "one value" if values == 1 else f"{values} values"
        raise LineError(path, number, f"{fact[0]} needs a word's id and {wanted}.")
    return fact[1]


def _value(field: str) -> str | int:
    if field.startswith('"'):
        return re.sub(r"\\(.)", r"\1", field[1:-1])
    return field_of(field)
