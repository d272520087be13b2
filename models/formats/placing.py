"""Laying a file's links on the tokens of pairs."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from models.corpus.decisions import AcceptInBulk, Confirm, Decision, OutsideOutput
from models.corpus.pair import Pair, Sentence
from models.errors import SangamError
from models.formats.draft import Brought
from models.formats.links import Cells, LinkFile, PairLinks, check_range, link_groups
from models.progress import Progress
from models.text.tokens import WHITE_SPACE, is_punctuation

_FEW_SIDES = 3

_Units = Sequence[Sequence[int]]
"""The ids of the tokens that each of a file's positions stands for."""


class Placed(NamedTuple):
    decisions: Brought
    """Each with its pair's id."""
    on_spaces: bool


def placed_links(
    links: LinkFile,
    pairs: Callable[[], Iterable[Pair]],
    system: str,
    on_spaces: bool,
    progress: Progress,
) -> Placed:
    """As a system's output or, with no system, as the linguist's decisions.

    The positions count what lies between spaces if `on_spaces` says so or the links show it.
    Finding that out takes a pass of its own, so `pairs` must give them afresh.
    """
    on_spaces = on_spaces or _counts_on_spaces(links.pairs, pairs())
    made: Brought = []
    for done, (pair, given) in enumerate(zip(pairs(), links.pairs, strict=True)):
        progress("Reading the links", done, len(links.pairs))
        place = f"{links.path}, line {given.line}"
        english, hindi = _units(pair, given, on_spaces, place)
        sources, targets = given.unlinked
        named = [*given.cells, *((e, -1) for e in sources), *((-1, h) for h in targets)]
        check_range(named, len(english), len(hindi), place, links.first)
        if system:
            made.append(
                (pair.id, OutsideOutput(system, tuple(_by_id(given.cells, english, hindi))))
            )
        else:
            made += [(pair.id, decision) for decision in _own(given, english, hindi)]
    return Placed(made, on_spaces)


def _counts_on_spaces(links: Sequence[PairLinks], pairs: Iterable[Pair]) -> bool:
    """Such links often reach a side's last word and never pass it, as those on tokens would."""
    telling = reaching = 0
    for given, pair in zip(links, pairs, strict=True):
        for sentence, positions in zip((pair.english, pair.hindi), _positions(given), strict=True):
            count = len(sentence.text.split())
            if positions and count != len(sentence.forms):
                if max(positions) >= count:
                    return False
                telling += 1
                reaching += max(positions) == count - 1
    return reaching > 0 and (3 if telling >= _FEW_SIDES else 1) * reaching >= telling


def _positions(given: PairLinks) -> list[list[int]]:
    cells = given.cells
    return [[*(cell[side] for cell in cells), *given.unlinked[side]] for side in (0, 1)]


def _units(pair: Pair, given: PairLinks, on_spaces: bool, place: str) -> tuple[_Units, _Units]:
    sides = []
    for side, sentence in enumerate((pair.english, pair.hindi)):
        count = len(given.words[side]) if given.words else None
        by_chunk = on_spaces if count is None else count != len(sentence.ids)
        units = _chunks(sentence) if by_chunk else [(each,) for each in sentence.ids]
        if count not in (None, len(units)):
            raise SangamError(
                f"{place}: this pair has {count} words where the text has {len(units)}: "
                f"“{sentence.text[:60]}”."
            )
        sides.append(units)
    return sides[0], sides[1]


def _chunks(sentence: Sentence) -> _Units:
    """Punctuation that clings to a word takes no part in the word's link."""
    starts = [start for start, _ in WHITE_SPACE.spans(sentence.text)]
    chunks: list[list[int]] = [[] for _ in starts]
    for position, (start, _) in enumerate(sentence.spans):
        chunks[bisect_right(starts, start) - 1].append(position)
    return [
        [sentence.ids[at] for at in each if not is_punctuation(sentence.forms[at])]
        or [sentence.ids[at] for at in each]
        for each in chunks
    ]


def _by_id(cells: Cells, english: _Units, hindi: _Units) -> Cells:
    return [(e, h) for source, target in cells for e in english[source] for h in hindi[target]]


def _own(given: PairLinks, english: _Units, hindi: _Units) -> list[Decision]:
    """A possible link yields to a sure one, and is accepted unseen: nothing learns from it."""
    groups = link_groups(_by_id(given.sure, english, hindi))
    sources, targets = ({token for group in groups for token in group[side]} for side in (0, 1))
    groups += [((e,), ()) for at in given.unlinked[0] for e in english[at] if e not in sources]
    groups += [((), (h,)) for at in given.unlinked[1] for h in hindi[at] if h not in targets]
    made: list[Decision] = [Confirm(*group) for group in groups]
    possible = _by_id(given.possible, english, hindi)
    if free := [(e, h) for e, h in possible if e not in sources and h not in targets]:
        made.insert(0, AcceptInBulk(tuple(link_groups(free))))
    return made
