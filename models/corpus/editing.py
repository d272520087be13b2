"""Edits of a sentence's text and tokens that leave every other token as it was."""

import secrets
from bisect import bisect_right
from difflib import SequenceMatcher
from itertools import pairwise

from models.corpus.decisions import Edit
from models.corpus.pair import MAX_TOKENS, Language, Sentence, check_length
from models.errors import SangamError
from models.text.tokens import WHITE_SPACE, Span, Tokenizer


def retype(old: Sentence, language: Language, text: str, tokenizer: Tokenizer) -> Edit:
    """Gives a sentence new text. Only what changed is tokenized, so splits and joins survive."""
    check_length(text, tokenizer)
    kept = _surviving(old, text, tokenizer)
    edges = [0, *(edge for span in kept.values() for edge in span), len(text)]
    fresh = [
        (gap_start + start, gap_start + end)
        for gap_start, gap_end in zip(edges[::2], edges[1::2], strict=True)
        for start, end in tokenizer.spans(text[gap_start:gap_end])
    ]
    return _edit(old, language, text, kept, fresh)


def split_token(old: Sentence, language: Language, position: int, parts: str) -> Edit:
    """Splits a token where `parts`, the same letters, has spaces."""
    start, end = old.spans[position]
    letters = [at for at in range(start, end) if not old.text[at].isspace()]
    pieces = WHITE_SPACE.words(parts)
    if len(pieces) < 2 or "".join(pieces) != "".join(old.text[at] for at in letters):
        raise SangamError("To split a token, keep its letters and add a space where it divides.")
    fresh = []
    for piece in pieces:
        fresh.append((letters[0], letters[len(piece) - 1] + 1))
        del letters[: len(piece)]
    return _edit(old, language, old.text, _spans_outside(old, position, position), fresh)


def join_tokens(old: Sentence, language: Language, first: int, last: int) -> Edit:
    joined = (old.spans[first][0], old.spans[last][1])
    return _edit(old, language, old.text, _spans_outside(old, first, last), [joined])


def _spans_outside(old: Sentence, first: int, last: int) -> dict[int, Span]:
    return {at: span for at, span in enumerate(old.spans) if not first <= at <= last}


def _surviving(old: Sentence, text: str, tokenizer: Tokenizer) -> dict[int, Span]:
    """The new span of each old token that lies wholly in an unchanged stretch."""
    before, after = Sentence.tokenized(old.text, tokenizer), Sentence.tokenized(text, tokenizer)
    shifts = {}
    for block in SequenceMatcher(
        None, before.forms, after.forms, autojunk=False
    ).get_matching_blocks():
        for step in range(block.size):
            shifts[block.a + step] = (
                after.spans[block.b + step][0] - before.spans[block.a + step][0]
            )
    starts = [start for start, _ in before.spans]
    kept = {}
    for position, (start, end) in enumerate(old.spans):
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1
        shift = shifts.get(first)
        if (
            shift is not None
            and all(shifts.get(at) == shift for at in range(first, last + 1))
            and text[start + shift : end + shift] == old.forms[position]
        ):
            kept[position] = (start + shift, end + shift)
    return kept


def _edit(
    old: Sentence, language: Language, text: str, kept: dict[int, Span], fresh: list[Span]
) -> Edit:
    tokens = sorted(
        [(span, old.ids[position]) for position, span in kept.items()]
        + [(span, MAX_TOKENS + secrets.randbits(48)) for span in fresh]
    )
    if len(tokens) > MAX_TOKENS:
        raise SangamError(f"A sentence may have at most {MAX_TOKENS:,} tokens.")
    ids = tuple(token for _, token in tokens)
    now_at = {token: position for position, token in enumerate(ids)}
    posts = [(-1, -1), *((at, now_at[old.ids[at]]) for at in kept), (len(old.ids), len(ids))]
    successors = {}
    for (old_left, new_left), (old_right, new_right) in pairwise(posts):
        gone, come = old.ids[old_left + 1 : old_right], ids[new_left + 1 : new_right]
        for index, token in enumerate(gone):
            successors[token] = (come[index],) if len(gone) == len(come) else come
    return Edit(language, text, tuple(span for span, _ in tokens), ids, successors)
