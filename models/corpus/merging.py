"""A revised file merged with what the linguist has made of its earlier version.

The *base* is that version, *ours* the document as it stands and *theirs* the revised file. Where
both have changed the same words, ours stay.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from msgspec import Struct

from models.corpus.comparing import Line, Match, gaps, kin, matches, words

_Rows = list[int]


class Conflict(Struct, frozen=True):
    """Lines whose revision was not taken, or not all of it."""

    ours: Sequence[int]
    theirs: Sequence[int]


class Merged(Struct, frozen=True):
    lines: list[Line]
    numbers: list[int | None]
    """For each line, the one of theirs that it is or begins in."""
    conflicts: list[Conflict]


def merge(base: Sequence[Line], ours: Sequence[Line], theirs: Sequence[Line]) -> Merged:
    if ours == base:
        return Merged(list(theirs), list(range(len(theirs))), [])
    to_ours, to_theirs = _relatives(base, ours, by_place=True), _relatives(base, theirs)
    # Where each line of the base, and through it each of ours, belongs among theirs.
    first = dict(reversed(to_theirs))
    base_places = _filled([first.get(row) for row in range(len(base))])
    origins = {row: origin for origin, row in reversed(to_ours)}
    places = _filled([base_places[origins[n]] if n in origins else None for n in range(len(ours))])
    placed: list[tuple[int, int, Line, int | None]] = []
    conflicts = []
    for rows in _families((len(base), len(ours), len(theirs)), to_ours, to_theirs):
        b, o, t = (
            [each[n] for n in at] for each, at in zip((base, ours, theirs), rows, strict=True)
        )
        _, our_rows, their_rows = rows
        clashes: list[Conflict] = []
        if o in (b, t) or (not o and t != b):
            lines, in_ours = t, False
        elif t == b or not t or not o:
            lines, in_ours = o, True
            clashes = [] if t == b else [Conflict(our_rows, ())]
        else:
            in_ours = _regrouped(b, o)
            lines, clashes = _merge_words(b, o, t, in_ours=in_ours)
            clashes = [
                Conflict([our_rows[n] for n in each.ours], [their_rows[n] for n in each.theirs])
                for each in clashes
            ]
        conflicts += clashes
        if in_ours:
            place = -1
            for row, line, before in zip(our_rows, lines, o, strict=True):
                place = max(place, places[row])
                if any(line) or line == before:
                    placed.append((place, row, line, place if t and place >= 0 else None))
        else:
            placed += [(row, -1, line, row) for row, line in zip(their_rows, lines, strict=True)]
    placed.sort(key=lambda each: each[:2])
    return Merged([each[2] for each in placed], [each[3] for each in placed], conflicts)


def _filled(places: list[int | None]) -> list[int]:
    """A line with no place of its own follows the one before."""
    filled = [-1]
    for place in places:
        filled.append(filled[-1] if place is None else place)
    return filled[1:]


def _relatives(old: Sequence[Line], new: Sequence[Line], *, by_place: bool = False) -> list[Match]:
    """With `by_place`, a line that is like none is taken for a rewording of its neighbours."""
    same = matches(old, new)
    found = kin(old, new, same)
    if by_place:
        known = {i for i, _ in found}, {j for _, j in found}
        for gone, come in gaps(same, len(old), len(new)):
            for step in range(max(len(gone), len(come)) if gone and come else 0):
                i, j = gone[min(step, len(gone) - 1)], come[min(step, len(come) - 1)]
                if i not in known[0] or j not in known[1]:
                    found.append((i, j))
    return sorted(same + found)


def _families(
    sizes: tuple[int, int, int], to_ours: list[Match], to_theirs: list[Match]
) -> list[tuple[_Rows, _Rows, _Rows]]:
    """The rows of the three texts, in the smallest groups that keep relatives together."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    starts = [0, sizes[0], sizes[0] + sizes[1], sum(sizes)]
    edges = [(i, starts[1] + j) for i, j in to_ours] + [(i, starts[2] + j) for i, j in to_theirs]
    ends = np.array(edges, np.int64).reshape(-1, 2).T
    graph = coo_array((np.ones(len(edges)), tuple(ends)), shape=(starts[3], starts[3]))
    labels = connected_components(graph, directed=False)[1].tolist()
    families: dict[int, tuple[_Rows, _Rows, _Rows]] = defaultdict(lambda: ([], [], []))
    for text, (start, end) in enumerate(pairwise(starts)):
        for row, label in enumerate(labels[start:end]):
            families[label][text].append(row)
    return list(families.values())


def _regrouped(base: list[Line], ours: list[Line]) -> bool:
    """Whether words have gone from one pair to another, and not just been corrected."""
    if len(base) != len(ours):
        return True
    rows = range(len(base))
    for side in (0, 1):
        (a, a_rows), (b, b_rows) = words(base, rows, side), words(ours, rows, side)
        if any(a_rows[i] != b_rows[j] for i, j in matches(a, b)):
            return True
    return False


def _merge_words(
    base: list[Line], ours: list[Line], theirs: list[Line], *, in_ours: bool
) -> tuple[list[Line], list[Conflict]]:
    """The words of both, in the lines of ours or of theirs."""
    (english, hindi), clashes = zip(
        *(_merge_side(base, ours, theirs, side, in_ours) for side in (0, 1)), strict=True
    )
    conflicts = [Conflict(*rows) for rows in sorted(clashes[0] | clashes[1])]
    return list(zip(english, hindi, strict=True)), conflicts


def _merge_side(
    base: list[Line], ours: list[Line], theirs: list[Line], side: int, in_ours: bool
) -> tuple[list[str], set[tuple[tuple[int, ...], tuple[int, ...]]]]:
    frame, other = (ours, theirs) if in_ours else (theirs, ours)
    if len(base) == len(frame) == len(other) == 1 and frame[0][side] == base[0][side]:
        return [other[0][side]], set()
    (b, _), (f, f_rows), (x, x_rows) = (
        words(each, range(len(each)), side) for each in (base, frame, other)
    )
    in_other = dict(matches(b, x))
    posts = [(i, j, in_other[i]) for i, j in matches(b, f) if i in in_other]
    merged: list[list[str]] = [[] for _ in frame]
    clashes = set()
    for (i, j, k), (i_end, j_end, k_end) in pairwise(
        [(-1, -1, -1), *posts, (len(b), len(f), len(x))]
    ):
        if j >= 0:
            merged[f_rows[j]].append(f[j])
        before, own, foreign = b[i + 1 : i_end], f[j + 1 : j_end], x[k + 1 : k_end]
        clash = before != own != foreign != before
        if clash:
            touched = [
                tuple(sorted(set(rows[start + 1 : end] or rows[max(start, 0) :][:1])))
                for rows, start, end in ((f_rows, j, j_end), (x_rows, k, k_end))
            ]
            clashes.add((touched[not in_ours], touched[in_ours]))
        if foreign in (before, own) or (clash and in_ours):
            for at in range(j + 1, j_end):
                merged[f_rows[at]].append(f[at])
            continue
        for at in range(k + 1, k_end):
            # A word takes the line of the one that it replaces, or else stays with its neighbour.
            if own:
                beside = j + 1 + (at - k - 1) * len(own) // len(foreign)
            else:
                beside = j if k >= 0 and x_rows[k] == x_rows[at] else min(j_end, len(f) - 1)
            merged[f_rows[beside] if f else 0].append(x[at])
    texts = [
        line[side] if forms == line[side].split() else " ".join(forms)
        for line, forms in zip(frame, merged, strict=True)
    ]
    return texts, clashes
