"""The cache: resource output, fitted models and the search index, apart from the project file.

Everything here carries the stamp of its inputs and can be computed again.
"""

import zlib
from collections.abc import Sequence
from pathlib import Path

from msgspec import msgpack
from sqlalchemy import (
    Column,
    Connection,
    Float,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    bindparam,
    insert,
    select,
)

from models.corpus.pair import Pair
from models.resources.results import Results, stamp, text_stamp
from models.store.disposable import DisposableDatabase
from models.store.format import identity
from models.store.search import SearchIndex
from models.store.sqlite import SentenceIds
from models.store.word_pairs import WordPairs

_LAYOUT = 1
_DECODER = msgpack.Decoder(Results)

_metadata = MetaData()
_results = Table(
    "results",
    _metadata,
    Column("sentence_id", Integer, primary_key=True),
    Column("certainty", Float, nullable=False, index=True),
    Column("body", LargeBinary, nullable=False),
)
_artefacts = Table(
    "artefacts",
    _metadata,
    Column("name", Text, primary_key=True),
    Column("stamp", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
_RESULTS = select(*_results.c["sentence_id", "body"]).where(
    _results.c.sentence_id.in_(bindparam("ids"))
)


class Cache:
    def __init__(self, project_path: Path) -> None:
        key = stamp(_LAYOUT, bytes(project_path.resolve())) & (2**64 - 1)
        self._database = DisposableDatabase(
            f"{key:016x}", f"{identity(project_path):08x}", self._create_tables
        )
        self.search = SearchIndex(self._database)
        self.word_pairs = WordPairs(self._database)
        self.renew()

    def _create_tables(self, connection: Connection) -> None:
        _metadata.create_all(connection)
        self.search.create(connection)
        self.word_pairs.create(connection)

    def is_lost(self) -> bool:
        """Deleted or damaged. Until it is renewed, every use raises CacheLostError."""
        return self._database.is_lost()

    def renew(self) -> None:
        self._database.renew()

    def close(self) -> None:
        self._database.close()

    def results(self, pairs: Sequence[Pair]) -> list[Results]:
        """Empty where there are none for the pair's present tokens."""
        with self._database.transaction() as connection:
            rows = connection.execute(_RESULTS, {"ids": [pair.id for pair in pairs]}).all()
            stored = {id_: _DECODER.decode(zlib.decompress(body)) for id_, body in rows}
        found = []
        for pair in pairs:
            text, results = text_stamp(pair), stored.get(pair.id)
            found.append(results if results and results.text == text else Results(text))
        return found

    def store(self, computed: Sequence[tuple[Pair, Results, float]]) -> None:
        """Takes each pair with its results and the certainty of its suggestions."""
        rows = [
            {
                "sentence_id": pair.id,
                "certainty": certainty,
                "body": zlib.compress(msgpack.encode(results), 1),
            }
            for pair, results, certainty in computed
        ]
        entries = [self.search.entry(pair, results.analysis) for pair, results, _ in computed]
        with self._database.transaction(writing=True) as connection:
            connection.execute(insert(_results).prefix_with("OR REPLACE"), rows)
            self.search.update(connection, entries, replace=True)

    def index(self, pairs: Sequence[Pair]) -> None:
        """Makes pairs that have no results yet searchable by their forms."""
        entries = [self.search.entry(pair, None) for pair in pairs]
        with self._database.transaction(writing=True) as connection:
            self.search.update(connection, entries, replace=False)

    def least_certain_first(self) -> SentenceIds:
        """Every sentence that has results."""
        return self._database.ids(select(_results.c.sentence_id).order_by(_results.c.certainty))

    def artefact_stamp(self, name: str) -> int | None:
        with self._database.transaction() as connection:
            query = select(_artefacts.c.stamp).where(_artefacts.c.name == name)
            made_from: int | None = connection.scalar(query)
            return made_from

    def artefact(self, name: str) -> bytes:
        with self._database.transaction() as connection:
            query = select(*_artefacts.c["body", "checksum"]).where(_artefacts.c.name == name)
            body, checksum = connection.execute(query).one()
        if not isinstance(body, bytes) or zlib.crc32(body) != checksum:
            raise self._database.discard()
        return body

    def unpacked[Value](self, name: str, shape: type[Value]) -> Value | None:
        """An artefact that was stored as MessagePack, if there is one."""
        if self.artefact_stamp(name) is None:
            return None
        return msgpack.decode(self.artefact(name), type=shape)

    def store_artefact(self, name: str, made_from: int, body: bytes = b"") -> None:
        """Keeps what belongs to the corpus as a whole, such as a fitted model."""
        with self._database.transaction(writing=True) as connection:
            row = {"name": name, "stamp": made_from, "checksum": zlib.crc32(body), "body": body}
            connection.execute(insert(_artefacts).prefix_with("OR REPLACE"), row)
