"""The extracted lexicon, kept in the cache and read a screenful at a time."""

from collections.abc import Iterable, Sequence
from itertools import batched

from msgspec.structs import asdict
from sqlalchemy import (
    Column,
    Connection,
    Float,
    Integer,
    MetaData,
    Table,
    Text,
    delete,
    func,
    insert,
    or_,
    select,
)

from models.lexicon.extraction import WordPair
from models.store.sqlite import Database
from models.text.keys import lookup_key

_ROWS_AT_ONCE = 5_000
_table = Table(
    "word_pairs",
    MetaData(),
    Column("english", Text),
    Column("hindi", Text),
    Column("count", Integer, index=True),
    Column("confirmed", Integer),
    Column("hindi_given_english", Float),
    Column("english_given_hindi", Float),
    Column("search_keys", Text),
)


def _keys(text: str) -> str:
    """With a space before each word, so that a search matches the beginnings of words."""
    return "".join(f" {lookup_key(word)}" for word in text.split())


class WordPairs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, connection: Connection) -> None:
        _table.create(connection, checkfirst=True)

    def replace(self, pairs: Iterable[WordPair]) -> None:
        rows = (
            {**asdict(pair), "search_keys": _keys(f"{pair.english} {pair.hindi}")} for pair in pairs
        )
        with self._database.transaction(writing=True) as connection:
            connection.execute(delete(_table))
            for batch in batched(rows, _ROWS_AT_ONCE, strict=False):
                connection.execute(insert(_table), batch)

    def find(
        self, spellings: Sequence[str], field: str, descending: bool, limit: int
    ) -> tuple[list[WordPair], int]:
        """The first pairs that hold one of the spellings, sorted by a field, and how many do."""
        wanted = or_(*(func.instr(_table.c.search_keys, _keys(each)) > 0 for each in spellings))
        order = _table.c[field].desc() if descending else _table.c[field]
        query = select(*_table.c[WordPair.__struct_fields__]).where(wanted)
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(order, _table.c["count"].desc()).limit(limit))
            found = [WordPair(*row) for row in rows]
            return found, connection.execute(select(func.count()).where(wanted)).scalar_one()
