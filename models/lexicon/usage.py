"""Where a corpus uses a glossary's terms, and whether with the glossary's senses."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from models.lexicon.entries import LexiconEntry

if TYPE_CHECKING:
    from pandas import DataFrame

_SENTENCES_NAMED = 20


class Use(NamedTuple):
    sentence: int
    """Its number in the corpus."""
    entry: LexiconEntry
    found: bool
    """Whether the reference has the entry's Hindi. If not, it has no sense of the term."""


def usage_table(uses: Iterable[Use]) -> DataFrame:
    """A row for each term, the commonest first. The counts are of sentences."""
    import pandas as pd

    rows = pd.DataFrame(
        [(it.entry.key[0], it.entry.english, it.entry.hindi, it.sentence, it.found) for it in uses],
        columns=["term", "english", "hindi", "sentence", "found"],
    ).astype({"found": bool})
    rows = rows.drop_duplicates(["term", "hindi", "sentence", "found"])
    terms = rows.groupby("term", sort=False)
    followed = rows.groupby(["term", "sentence"], as_index=False).agg(found=("found", "any"))
    senses = rows[rows.found].groupby(["term", "hindi"], as_index=False).agg(n=("found", "size"))
    senses = senses.sort_values("n", ascending=False, kind="stable")
    senses["text"] = [f"{hindi} ({n})" for hindi, n in zip(senses.hindi, senses.n, strict=True)]
    otherwise = followed[~followed.found].groupby("term").sentence.agg(list).map(_numbers)
    table = pd.DataFrame({"English": terms.english.first()})
    table["Hindi"] = senses.groupby("term").text.agg(", ".join)
    table["Hindi"] = table["Hindi"].astype(object).fillna(terms.hindi.first() + " (0)")
    table["Sentences"] = terms.sentence.nunique()
    table["With this Hindi"] = followed.groupby("term").found.sum()
    table["Translated otherwise in"] = otherwise.reindex(table.index).astype(object).fillna("")
    return table.sort_values("Sentences", ascending=False, kind="stable")


def _numbers(sentences: Sequence[int]) -> str:
    more = " …" * (len(sentences) > _SENTENCES_NAMED)
    return " ".join(map(str, sentences[:_SENTENCES_NAMED])) + more
