"""Reading files of word links: Pharaoh, NAACL and GIZA++'s A3."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from models.errors import LineError, SangamError
from models.text.files import read_lines
from models.text.recognition import looks_hindi

Cells = list[tuple[int, int]]
Group = tuple[tuple[int, ...], tuple[int, ...]]

# Some tools write a possible link as 3?4 or 3p4, and some add its probability.
_PHARAOH = re.compile(r"(\d{1,9})([-?p])(\d{1,9})(?::[\d.e-]+)?", re.ASCII)
_NAACL = re.compile(
    r"\s*(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})(?:\s+([SP]))?(?:\s+[\d.e-]+)?\s*", re.ASCII | re.I
)
_GIZA_HEADING = re.compile(r"\s*# ?Sentence pair \((\d{1,9})\)", re.ASCII)
_GIZA_WORD = re.compile(r"(\S+) \(\{((?: \d{1,9})*) ?\}\)(?: |\Z)", re.ASCII)


class PairLinks(Struct):
    """One pair's links, by positions from 0."""

    line: int = 0
    sure: Cells = []
    possible: Cells = []
    unlinked: Group = ((), ())
    """The English and the Hindi tokens that are said to have no counterpart."""
    words: tuple[Sequence[str], Sequence[str]] | None = None
    """The English and the Hindi tokens, where the file gives them."""

    @property
    def cells(self) -> Cells:
        return self.sure + self.possible


class LinkFile(Struct, frozen=True):
    path: Path
    format: str
    pairs: list[PairLinks]
    first: int = 0
    """What the file counts positions from."""


def read_links(path: Path, numbers: int | Sequence[int]) -> LinkFile:
    """The links of so many pairs, or of the pairs with these numbers, in whichever format."""
    numbers = range(1, numbers + 1) if isinstance(numbers, int) else numbers
    lines = read_lines(path)
    first = next(filter(str.strip, lines), "")
    if _GIZA_HEADING.match(first):
        in_order = range(1, len(numbers) + 1)
        return LinkFile(path, "GIZA++ A3", _in_order(path, _giza(path, lines), in_order), 1)
    # Only in NAACL's format does a text with no links have no lines.
    if _NAACL.fullmatch(first) or not lines:
        return LinkFile(path, "NAACL", _in_order(path, _naacl(path, lines), numbers), 1)
    pairs = [
        _pharaoh(line, number, f"{path}, line {number}") for number, line in enumerate(lines, 1)
    ]
    if len(pairs) < len(numbers) or any(each.cells for each in pairs[len(numbers) :]):
        raise SangamError(f"{path} has {len(lines)} lines, but there are {len(numbers)} sentences.")
    return LinkFile(path, "Pharaoh", pairs[: len(numbers)])


def read_pharaoh(path: Path) -> list[Cells]:
    lines = enumerate(read_lines(path), 1)
    return [pharaoh_cells(line, f"{path}, line {number}") for number, line in lines]


def pharaoh_cells(line: str, place: str) -> Cells:
    return _pharaoh(line, 0, place).cells


def check_range(
    cells: Iterable[tuple[int, int]], english: int, hindi: int, place: str, first: int = 0
) -> None:
    """For a pair with so many tokens, from a file that counts them from `first`."""
    for source, target in cells:
        if source >= english or target >= hindi:
            raise SangamError(
                f"{place}: the link {source + first}-{target + first} lies outside the pair, "
                f"which has {english} English and {hindi} Hindi tokens, counted from {first}."
            )


def link_groups(cells: Iterable[tuple[int, int]]) -> list[Group]:
    """Cells that share a token make one link."""
    targets: dict[int, set[int]] = {}
    for english, hindi in cells:
        targets.setdefault(english, set()).add(hindi)
    groups: list[tuple[set[int], set[int]]] = []
    for english, linked in targets.items():
        sources = {english}
        for group in [group for group in groups if not linked.isdisjoint(group[1])]:
            groups.remove(group)
            sources |= group[0]
            linked |= group[1]
        groups.append((sources, linked))
    return sorted((tuple(sorted(sources)), tuple(sorted(linked))) for sources, linked in groups)


def _pharaoh(line: str, number: int, place: str) -> PairLinks:
    links = PairLinks(number)
    for link in line.split():
        if not (match := _PHARAOH.fullmatch(link)):
            raise SangamError(f"{place}: “{link[:40]}” is not a link such as 3-4.")
        (links.sure if match[2] == "-" else links.possible).append((int(match[1]), int(match[3])))
    return links


def _in_order(path: Path, found: dict[int, PairLinks], numbers: Sequence[int]) -> list[PairLinks]:
    pairs = [found.pop(number, PairLinks()) for number in numbers]
    for number, links in found.items():
        raise LineError(
            path, links.line, f"there is no sentence {number}; the text has {len(numbers)}."
        )
    return pairs


def _naacl(path: Path, lines: Sequence[str]) -> dict[int, PairLinks]:
    found: dict[int, PairLinks] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if not (match := _NAACL.fullmatch(line)):
            raise LineError(
                path, number, "expected a sentence's number and two positions, such as 1 3 4 S."
            )
        sentence, english, hindi = int(match[1]), int(match[2]) - 1, int(match[3]) - 1
        links = found.get(sentence) or found.setdefault(sentence, PairLinks(number))
        possible = match[4] in ("P", "p")
        if english >= 0 and hindi >= 0:
            (links.possible if possible else links.sure).append((english, hindi))
        elif not possible:
            sources, targets = links.unlinked
            links.unlinked = (
                (*sources, english) if english >= 0 else sources,
                (*targets, hindi) if hindi >= 0 else targets,
            )
    return found


def _giza(path: Path, lines: Sequence[str]) -> dict[int, PairLinks]:
    """GIZA++ is run in both directions, so the words say which side is the English."""
    found = {}
    for at, line in enumerate(lines):
        if heading := _GIZA_HEADING.match(line):
            found[int(heading[1])] = _giza_pair(path, at + 1, lines[at + 1 : at + 3])
    sources, targets = (
        [" ".join(each.words[side]) for each in found.values() if each.words] for side in (0, 1)
    )
    if looks_hindi(sources) and not looks_hindi(targets):
        for each in found.values():
            each.sure = [(target, source) for source, target in each.sure]
            each.words = each.words and (each.words[1], each.words[0])
    return found


def _giza_pair(path: Path, number: int, lines: Sequence[str]) -> PairLinks:
    listed = " ".join(lines[1].split()) if len(lines) == 2 else ""
    sources = _GIZA_WORD.findall(listed)
    if not sources or sources[0][0] != "NULL" or _GIZA_WORD.sub("", listed):
        raise LineError(
            path, number + 2, "expected words with their links, such as NULL ({ }) river ({ 1 2 })."
        )
    cells = [
        (source, int(target) - 1)
        for source, (_, targets) in enumerate(sources[1:])
        for target in targets.split()
        if int(target)
    ]
    return PairLinks(number, cells, words=([word for word, _ in sources[1:]], lines[0].split()))
