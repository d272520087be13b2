"""The lexicon in Anusaaraka's formats, which have no way to quote what they use as marks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from models.formats.anusaaraka_dictionaries import dictionary_line, numbered_entries
from models.formats.glossary.technical import read_technical, technical_line
from models.lexicon.cleaning import cleaned
from models.lexicon.entries import Entry, LexiconEntry, Role
from models.text import wx
from models.text.keys import lookup_key


class Written(NamedTuple):
    lines: list[str]
    entries: int
    unfit: list[LexiconEntry]
    """Left out, because they would be read back as other words."""


def glossary_lines(entries: Iterable[LexiconEntry], sentence: int | None = None) -> Written:
    write = partial(technical_line, sentence=sentence)
    return _written(entries, lambda _: "", write, _read_technical)


def dictionary_lines(entries: Iterable[LexiconEntry], role: Role) -> Written:
    """Of the terms of one word or, for a multi-word dictionary, of the others."""
    return _written(
        (entry for entry in entries if (" " in entry.english) == (role == "multi-word")),
        lambda entry: entry.pos,
        partial(dictionary_line, role=role),
        lambda line: [entry for _, read in numbered_entries(line, role) for entry in read],
    )


def _read_technical(line: str) -> Sequence[Entry]:
    read = read_technical(line)
    written = [each.entry for each in read.lines] if read else []
    return [it for each in written for it in cleaned(replace(each, hindi=wx.decode(each.hindi)))]


def _written(
    entries: Iterable[LexiconEntry],
    category: Callable[[Entry], str],
    write: Callable[[Sequence[Entry]], str],
    read: Callable[[str], Sequence[Entry]],
) -> Written:
    """A line for each term, in the order of the alphabet; its senses keep theirs."""
    terms: dict[tuple[str, str], dict[str, Entry]] = {}
    unfit = []
    for entry in entries:
        english, hindi, _ = entry.key
        back = [(lookup_key(it.english), lookup_key(it.hindi)) for it in read(write([entry]))]
        if back == [(english, hindi)]:
            terms.setdefault((english, category(entry)), {}).setdefault(hindi, entry)
        else:
            unfit.append(entry)
    lines = [write(list(senses.values())) for _, senses in sorted(terms.items())]
    return Written(lines, sum(map(len, terms.values())), unfit)
