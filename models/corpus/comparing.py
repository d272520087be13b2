"""What two versions of a text have in common, in time that grows with their length."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise

from models.text.tokens import is_punctuation

Line = tuple[str, str]
"""A pair's English and Hindi."""
Patch = tuple[int, int, tuple[Line, ...]]
Match = tuple[int, int]

_CELLS_AT_ONCE = 4_000_000
_ANCHOR_WIDTHS = (1, 4, 16)
_ENOUGH_ANCHORS = 0.3
_LEAST_SHARE = 0.4
_TELLING_RUN = 5
"""So many words in a row are not in two sentences by chance."""


def matches(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Match]:
    """Positions of equal items, rising in both: as many as can be, where the texts are short."""
    codes: dict[Hashable, int] = {}
    a, b = ([codes.setdefault(item, len(codes)) for item in side] for side in (old, new))
    found: list[Match] = []
    pending = [(0, len(a), 0, len(b))]
    while pending:
        i, i_end, j, j_end = pending.pop()
        while i < i_end and j < j_end and a[i] == b[j]:
            found.append((i, j))
            i, j = i + 1, j + 1
        while i < i_end and j < j_end and a[i_end - 1] == b[j_end - 1]:
            i_end, j_end = i_end - 1, j_end - 1
            found.append((i_end, j_end))
        if (i_end - i) * (j_end - j) > _CELLS_AT_ONCE:
            anchors = [(i + x, j + y) for x, y in _anchors(a[i:i_end], b[j:j_end])]
            found += anchors
            posts = [(i - 1, j - 1), *anchors, (i_end, j_end)] if anchors else []
            pending += [
                (x + 1, x_end, y + 1, y_end)
                for (x, y), (x_end, y_end) in pairwise(posts)
                if x + 1 < x_end and y + 1 < y_end
            ]
        elif i < i_end and j < j_end:
            found += [(i + x, j + y) for x, y in _longest_common(a[i:i_end], b[j:j_end])]
    return sorted(found)


def _longest_common(a: list[int], b: list[int]) -> Iterator[Match]:
    from rapidfuzz.distance import LCSseq

    for block in LCSseq.editops(a, b).as_matching_blocks():
        yield from ((block.a + step, block.b + step) for step in range(block.size))


def _anchors(a: list[int], b: list[int]) -> list[Match]:
    """Items, or runs of them, that each text has once; failing that, repeats in their order."""
    best: list[Match] = []
    for width in _ANCHOR_WIDTHS:
        old, new = (_once(zip(*(side[n:] for n in range(width)), strict=False)) for side in (a, b))
        best = max(
            best, _rising([(at, new[key]) for key, at in old.items() if key in new]), key=len
        )
        if len(best) > _ENOUGH_ANCHORS * min(len(a), len(b)):
            break
    return best or _rising(_in_turn(enumerate(a), enumerate(b)))


def _once(items: Iterable[Hashable]) -> dict[Hashable, int]:
    places: dict[Hashable, int] = {}
    for at, item in enumerate(items):
        places[item] = -1 if item in places else at
    return {item: at for item, at in places.items() if at >= 0}


def _in_turn(
    old: Iterable[tuple[int, Hashable]], new: Iterable[tuple[int, Hashable]]
) -> list[Match]:
    """Each item's first place with its first, its second with its second, and so on."""
    places: dict[Hashable, deque[int]] = defaultdict(deque)
    for at, item in new:
        places[item].append(at)
    return [(at, places[item].popleft()) for at, item in old if places.get(item)]


def _rising(found: list[Match]) -> list[Match]:
    """The most of the matches, sorted by their first, that also rise in their second."""
    ends: list[int] = []
    lengths = []
    for _, second in found:
        length = bisect_left(ends, second)
        ends[length : length + 1] = [second]
        lengths.append(length)
    kept: list[Match] = []
    for match, length in zip(reversed(found), reversed(lengths), strict=True):
        if length == len(ends) - len(kept) - 1:
            kept.append(match)
    return kept[::-1]


def gaps(same: Sequence[Match], old: int, new: int) -> Iterator[tuple[range, range]]:
    """What lies between the matches of two texts of these lengths."""
    for (i, j), (i_end, j_end) in pairwise([(-1, -1), *same, (old, new)]):
        if i + 1 < i_end or j + 1 < j_end:
            yield range(i + 1, i_end), range(j + 1, j_end)


def patches(old: Sequence[Line], new: Sequence[Line]) -> tuple[Patch, ...]:
    return tuple(
        (gone.start, gone.stop, tuple(new[come.start : come.stop]))
        for gone, come in gaps(matches(old, new), len(old), len(new))
    )


def patched(old: Sequence[Line], changes: Iterable[Patch]) -> list[Line]:
    new: list[Line] = []
    done = 0
    for start, end, lines in changes:
        new += [*old[done:start], *lines]
        done = end
    return [*new, *old[done:]]


def words(lines: Sequence[Line], rows: Iterable[int], side: int) -> tuple[list[str], list[int]]:
    """One side of some lines as a run of words, and the line of each word."""
    forms: list[str] = []
    owners: list[int] = []
    for row in rows:
        forms += lines[row][side].split()
        owners += [row] * (len(forms) - len(owners))
    return forms, owners


def kin(old: Sequence[Line], new: Sequence[Line], same: Sequence[Match]) -> list[Match]:
    """Of the lines outside `same`, those that were moved or have much of their text in common."""
    stretches = list(gaps(same, len(old), len(new)))
    found = _in_turn(
        ((i, old[i]) for gone, _ in stretches for i in gone),
        ((j, new[j]) for _, come in stretches for j in come),
    )
    moved = {i for i, _ in found}, {j for _, j in found}
    rest = [
        ([i for i in gone if i not in moved[0]], [j for j in come if j not in moved[1]])
        for gone, come in stretches
    ]
    for gone, come in rest:
        if gone and come:
            found += _alike(old, new, gone, come)
    gone, come = [i for each, _ in rest for i in each], [j for _, each in rest for j in each]
    for side in (0, 1):
        before, after = _once(old[i][side] for i in gone), _once(new[j][side] for j in come)
        found += [(gone[at], come[after[t]]) for t, at in before.items() if t and t in after]
    return sorted(set(found))


def _alike(
    old: Sequence[Line], new: Sequence[Line], gone: list[int], come: list[int]
) -> set[Match]:
    found = set()
    for side in (0, 1):
        (a, a_rows), (b, b_rows) = words(old, gone, side), words(new, come, side)
        sizes = Counter(a_rows), Counter(b_rows)
        shared: Counter[Match] = Counter()
        run, previous = 0, None
        for i, j in matches(*([word.strip('.,;:!?।|"“”') for word in each] for each in (a, b))):
            rows = a_rows[i], b_rows[j]
            run = run + 1 if previous == (i - 1, j - 1, rows) else 1
            previous = i, j, rows
            shared[rows] += not is_punctuation(a[i])
            if run == _TELLING_RUN:
                found.add(rows)
        found.update(
            (i, j)
            for (i, j), count in shared.items()
            if count == min(sizes[0][i], sizes[1][j])
            or count > _LEAST_SHARE * (sizes[0][i] + sizes[1][j]) / 2 + 0.5
        )
    return found
