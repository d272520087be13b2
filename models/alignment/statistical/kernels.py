"""The loops over every cell of every pair, compiled by Numba.

Whatever runs once per token or less is left to NumPy, which keeps the first compilation short.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
from numba import njit

from models.alignment.statistical.corpus import ALONE, Floats, Integers

REACH = 4
"""Jumps up to this far have a probability each. Longer ones share one, so that a step of the
HMM takes time linear in the sentence's length."""
FAR = 2 * REACH + 1
"""The index of the long jumps' probability, after those of the short ones."""
EMPTY = -1
_LANES = 8
MARGIN = 2 * REACH + _LANES
"""The most padding that a row of a pair's matrices gets."""
_SOUND_GAIN = np.float32(3)
SHORTEST_SENTENCE = 4
"""Shorter pairs are mostly glosses and confirmed links, which say nothing of word order."""


def _kernel[Function: Callable[..., object]](function: Function) -> Function:
    compiler = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
    return cast(Function, compiler(function))


class Table(NamedTuple):
    """Counts of stem pairs: an open-addressed hash table for each English stem, end to end."""

    starts: Integers
    hindi: Integers
    counts: Floats


class Tokens(NamedTuple):
    """One side of a chunk. All but `starts` and `jumps` have an item per token."""

    starts: Integers
    stems: Integers
    groups: Integers
    leaks: Floats
    """What is left of a cell's probability when this token's group does not hold the other."""
    sounds: Integers
    sound_weights: Floats
    smoothing: Floats
    """What is added to every count when this token is emitted."""
    scales: Floats
    """What makes counts probabilities when this token emits."""
    nulls: Floats
    contexts: Integers
    """The row of `jumps` that leads to this token."""
    jumps: Floats


@_kernel
def _padded(length: int) -> np.uint64:
    return np.uint64((length + _LANES - 1) // _LANES * _LANES)


@_kernel
def fill_table(
    table: Table, english: Integers, hindi: Integers, counts: Floats, slots: Integers
) -> None:
    """Puts entries in an empty table, and notes in `slots` where each went."""
    for entry in range(len(english)):
        start = table.starts[english[entry]]
        mask = table.starts[english[entry] + 1] - start - 1
        probe = hindi[entry] & mask
        while table.hindi[start + probe] != EMPTY:
            probe = (probe + 1) & mask
        table.hindi[start + probe] = hindi[entry]
        table.counts[start + probe] = counts[entry]
        slots[entry] = start + probe


@_kernel
def count_cooccurrences(
    pairs: Integers,
    pair_starts: Integers,
    weights: Floats,
    hindi: Integers,
    hindi_starts: Integers,
    english_mass: Floats,
    hindi_mass: Floats,
    least_share: float,
    chance: float,
    totals: Floats,
    seen: Integers,
    found: Integers,
    counts: Floats,
) -> int:
    """Model 1's first expectation, for a run of English stems, less the hopeless entries.

    `pairs` lists where each stem occurs. Going stem by stem needs one dense row, `totals`, and
    never holds the whole table. Writes rows of `found` and `counts`, and returns their number.
    """
    size = 0
    for stem in range(len(pair_starts) - 1):
        distinct = 0
        for occurrence in range(pair_starts[stem], pair_starts[stem + 1]):
            pair = pairs[occurrence]
            weight = weights[pair]
            for token in range(np.uint64(hindi_starts[pair]), np.uint64(hindi_starts[pair + 1])):
                other = np.uint32(hindi[token])
                seen[np.uint32(distinct)] = other
                distinct += totals[other] == 0
                totals[other] += weight
        mass = english_mass[stem]
        for index in range(distinct):
            other = seen[index]
            total = totals[other]
            totals[other] = 0
            if (
                total > least_share * min(mass, hindi_mass[other])
                and total > chance * mass * hindi_mass[other]
            ):
                found[size, 0] = stem
                found[size, 1] = other
                counts[size] = total
                size += 1
    return size


@_kernel
def _posteriors(
    cells: Floats,
    rows: int,
    columns: int,
    first: int,
    nulls: Floats,
    contexts: Integers,
    jumps: Floats,
    forward: Floats,
    backward: Floats,
    reached: Floats,
    jump_counts: Floats,
) -> None:
    """Turns emission probabilities into posteriors, in place, by the forward-backward algorithm.

    A row of `cells` is an emitted token and a column a state. An unlinked token leaves the state
    as it was. Rows are padded with zeros to whole vectors, and rows of `forward` by REACH more on
    each side. With no `jumps` this is Model 1.
    """
    u = np.uint64
    width = _padded(columns)
    stride = width + u(2 * REACH)
    reach = u(REACH)
    zero, one = np.float32(0), np.float32(1)
    if len(jumps) == 0:
        for row in range(rows):
            here = u(row) * width
            total = nulls[first + row] * np.float32(columns)
            for k in range(width):
                total += cells[here + k]
            scale = one / total
            for k in range(width):
                cells[here + k] *= scale
        return

    uniform = one / np.float32(columns)
    for k in range(stride * u(rows + 1)):
        forward[k] = zero
    forward[REACH - 1] = one
    scale = one
    for row in range(rows):
        here, before = u(row) * width, u(row) * stride
        after = before + stride + reach
        context = u(contexts[first + row])
        far, null = jumps[context, FAR] * uniform, nulls[first + row] * scale
        for k in range(width):
            near = zero
            for jump in range(FAR):
                near += jumps[context, jump] * forward[before + k + u(2 * REACH - jump)]
            reached[here + k] = (near * scale + far) * cells[here + k]
        total = forward[before + reach - u(1)] * null
        forward[after - u(1)] = total
        for k in range(width):
            mass = reached[here + k] + forward[before + reach + k] * null
            forward[after + k] = mass
            total += mass
        scale = one / total
        backward[u(2) * stride + u(row)] = scale

    # `backward` holds the backward probabilities, then their product with the emissions, then
    # each row's scale.
    for k in range(stride):
        backward[k] = one
        backward[stride + k] = zero
    for row in range(rows - 1, -1, -1):
        here, before = u(row) * width, u(row) * stride
        context = u(contexts[first + row])
        scale = backward[u(2) * stride + u(row)]
        total = zero
        for k in range(width):
            later = backward[k] * scale
            emitted = later * cells[here + k]
            backward[stride + reach + k] = emitted
            total += emitted
            cells[here + k] = later * reached[here + k]
        far, null = jumps[context, FAR] * uniform * total, nulls[first + row] * scale
        if len(jump_counts) and rows >= SHORTEST_SENTENCE:
            earlier = backward[u(2) * stride + u(row - 1)] if row else one
            jump_counts[context, FAR] += far
            for jump in range(FAR):
                total = zero
                for k in range(width):
                    total += (
                        forward[before + k + u(2 * REACH - jump)] * backward[stride + reach + k]
                    )
                jump_counts[context, jump] += total * earlier * jumps[context, jump]
        for k in range(width):
            near = far + backward[k] * null
            for jump in range(FAR):
                near += jumps[context, jump] * backward[stride + k + u(jump)]
            backward[k] = near


@_kernel
def _look_up(
    table: Table, english: Integers, hindi: Integers, slots: Integers, counts: Floats
) -> None:
    """Finds the slot and the count of every cell of a pair. A miss gets an empty slot."""
    u = np.uint64
    starts, keys, values = table
    width = _padded(len(hindi))
    for i in range(len(english)):
        start = u(starts[english[i]])
        mask = u(starts[english[i] + 1]) - start - u(1)
        here = u(i) * width
        for j in range(u(len(hindi))):
            stem = hindi[j]
            probe = u(stem) & mask
            # One test for "neither this stem nor EMPTY": a branch on each is mispredicted.
            while min(np.uint32(keys[start + probe] ^ stem), np.uint32(~keys[start + probe])):
                probe = (probe + u(1)) & mask
            slots[here + j] = start + probe
            counts[here + j] = values[start + probe]


@_kernel
def likely_cells(
    table: Table,
    english: Tokens,
    hindi: Tokens,
    rejected: Integers,
    least: np.float32,
    english_jumps: Floats,
    hindi_jumps: Floats,
    work: Floats,
    slots: Integers,
    found: Integers,
    posteriors: Floats,
) -> int:
    """Finds the cells whose two posteriors add up to more than `least`, and returns their number.

    Each is a column of `found` (English token, Hindi token, slot in the table) and of
    `posteriors` (that the English token comes from the Hindi, and the reverse). Expected jumps
    are added to `english_jumps` and `hindi_jumps` unless these are empty.
    """
    u = np.uint64
    by_english, by_hindi = work[0], work[1]
    forward, backward, reached = work[2], work[3], work[4]
    sounds, groups, scales, smoothings = hindi.sounds, hindi.groups, hindi.scales, hindi.smoothing
    leaks = hindi.leaks
    zero, one = np.float32(0), np.float32(1)
    size = rejection = 0
    for pair in range(len(english.starts) - 1):
        e0, h0 = english.starts[pair], hindi.starts[pair]
        rows, columns = english.starts[pair + 1] - e0, hindi.starts[pair + 1] - h0
        if rows == 0 or columns == 0:
            continue
        width, height = _padded(columns), _padded(rows)
        for k in range(width * height):
            by_english[k] = by_hindi[k] = 0
        _look_up(
            table, english.stems[e0 : e0 + rows], hindi.stems[h0 : h0 + columns], slots, reached
        )
        for i in range(u(rows)):
            e, here = u(e0) + i, i * width
            sound, sound_weight = english.sounds[e], english.sound_weights[e]
            smoothing, scale, group = english.smoothing[e], english.scales[e], english.groups[e]
            if group == ALONE:
                continue
            leak = english.leaks[e]
            for j in range(u(columns)):
                h = u(h0) + j
                count = reached[here + j]
                count += (sound_weight if sounds[h] == sound else zero) * (
                    one + _SOUND_GAIN * count
                )
                allowed = one if groups[h] == group else leak * leaks[h]
                by_english[here + j] = (count + smoothing) * scales[h] * allowed
                reached[here + j] = (count + smoothings[h]) * scale * allowed
            for j in range(u(columns)):
                by_hindi[j * height + i] = reached[here + j]
        while rejection < len(rejected) and rejected[rejection, 0] == pair:
            row, column = u(rejected[rejection, 1]), u(rejected[rejection, 2])
            by_english[row * width + column] = by_hindi[column * height + row] = 0
            rejection += 1

        _posteriors(
            by_english,
            rows,
            columns,
            e0,
            english.nulls,
            english.contexts,
            english.jumps,
            forward,
            backward,
            reached,
            english_jumps,
        )
        _posteriors(
            by_hindi,
            columns,
            rows,
            h0,
            hindi.nulls,
            hindi.contexts,
            hindi.jumps,
            forward,
            backward,
            reached,
            hindi_jumps,
        )

        for i in range(u(rows)):
            # Every cell is written and only a likely one kept, as a branch would be mispredicted.
            first = size
            for j in range(u(columns)):
                found[1, u(size)] = j
                size += by_english[i * width + j] + by_hindi[j * height + i] > least
            for cell in range(u(first), u(size)):
                kept = u(found[1, cell])
                found[0, cell] = u(e0) + i
                found[1, cell] = u(h0) + kept
                found[2, cell] = slots[i * width + kept]
                posteriors[0, cell] = by_english[i * width + kept]
                posteriors[1, cell] = by_hindi[kept * height + i]
    return size
