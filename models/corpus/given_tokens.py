"""Tokens that came with a text, in place of those that Sangam would make."""

from collections.abc import Sequence
from typing import NamedTuple

from models.corpus.decisions import Edit
from models.corpus.document import Document
from models.corpus.pair import Language
from models.text.tokens import Span


class GivenTokens(NamedTuple):
    ids: tuple[int, ...]
    edits: tuple[Edit, ...]
    """None where they are Sangam's own tokens."""


def spans_in(text: str, forms: Sequence[str]) -> list[Span] | None:
    """Where the tokens lie, if they are the whole text."""
    spans, end = [], 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return None
        end = start + len(form)
        spans.append((start, end))
    return None if text[end:].strip() else spans


def given_tokens(
    document: Document, at: int, language: Language, forms: Sequence[str]
) -> GivenTokens | None:
    """What gives one side of a pair these tokens, if they are its text. Ids stay positions."""
    text = (document.english if language is Language.ENGLISH else document.hindi)[at]
    ids = tuple(range(len(forms)))
    if language.tokenizer(tokenized=document.tokenized).words(text) == forms:
        return GivenTokens(ids, ())
    spans = spans_in(text, forms)
    if spans is None:
        return None
    return GivenTokens(ids, (Edit(language, text, tuple(spans), ids, {}),))
