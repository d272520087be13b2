"""The index that finds sentences by their words and lemmas."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, Integer, column, literal_column, select, table

from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.store.sqlite import Database, SentenceIds
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

IndexEntry = tuple[int, str, str]

_words = table("words", column("rowid", Integer), column("forms"), column("lemmas"))
_content = table("words_content", column("id", Integer))


def _keys(words: Iterable[str]) -> str:
    return " ".join(map(lookup_key, words))


def _quoted(words: Iterable[str]) -> str:
    return '"' + _keys(words).replace('"', '""') + '"'


class SearchIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, connection: Connection) -> None:
        # The default tokenizer would split Devanagari at its vowel signs.
        connection.exec_driver_sql(
            "CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(forms, lemmas, columnsize = 0, "
            """tokenize = "unicode61 remove_diacritics 0 categories 'L* N* Co M*'")"""
        )

    def entry(self, pair: Pair, analysis: Analysis | None) -> IndexEntry:
        words = (*analysis.english, *analysis.hindi) if analysis else ()
        forms = _keys((*pair.english.forms, *pair.hindi.forms))
        return pair.id, forms, _keys(word.lemma for word in words)

    def update(
        self, connection: Connection, entries: Sequence[IndexEntry], *, replace: bool
    ) -> None:
        query = select(_words).where(_words.c.rowid.in_([entry[0] for entry in entries]))
        present = {row[0]: tuple(row) for row in connection.execute(query)}
        changed = [
            entry
            for entry in entries
            if entry[0] not in present or (replace and present[entry[0]] != entry)
        ]
        if changed:
            connection.exec_driver_sql(
                "INSERT OR REPLACE INTO words (rowid, forms, lemmas) VALUES (?, ?, ?)", changed
            )

    def find(self, *spellings: Sequence[str]) -> SentenceIds:
        """Sentences with every word of one of the spellings; the last word may be unfinished."""
        choices = []
        for words in spellings:
            terms = [_quoted([word]) for word in words if not is_punctuation(word)]
            if terms:
                choices.append(f"({' AND '.join(terms)}*)")
        return self._matching(list(dict.fromkeys(choices)))

    def having_any(self, words: Iterable[str]) -> SentenceIds:
        return self._matching([_quoted([word]) for word in words])

    def having_phrase(self, words: Sequence[str]) -> SentenceIds:
        """Punctuation is not indexed, and so is passed over."""
        return self._matching([f"forms: {_quoted(words)}"])

    def having_one_of_each(self, choices: Iterable[Iterable[str]]) -> SentenceIds:
        groups = (" OR ".join(_quoted([word]) for word in words) for words in choices)
        return self._matching([" AND ".join(f"({group})" for group in groups)])

    def indexed(self) -> SentenceIds:
        return self._database.ids(select(_content.c.id))

    def _matching(self, choices: Sequence[str]) -> SentenceIds:
        match = literal_column("words").op("MATCH")(" OR ".join(choices) or '""')
        return self._database.ids(select(_words.c.rowid).where(match))
