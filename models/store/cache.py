"""The cache: resource output, fitted models and the search index, apart from the project file.

Everything here carries the stamp of its inputs and can be computed again.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import msgpack
from sqlalchemy import (
    Column,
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
from models.folders import cache_folder
from models.resources.results import Results, stamp, text_stamp
from models.store.format import identity
from models.store.search import SearchIndex
from models.store.sqlite import DamagedFileError, Database, SentenceIds
from models.store.word_pairs import WordPairs

_LAYOUT = 1
_PRAGMAS = ("journal_mode = WAL", "synchronous = NORMAL")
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
    Column("body", LargeBinary, nullable=False),
)
_RESULTS = select(*_results.c["sentence_id", "body"]).where(
    _results.c.sentence_id.in_(bindparam("ids"))
)


class Cache:
    def __init__(self, project_path: Path) -> None:
        key = stamp(_LAYOUT, bytes(project_path.resolve())) & (2**64 - 1)
        path = cache_folder() / f"{key:016x}-{identity(project_path):08x}.sqlite"
        for file in path.parent.glob(f"{key:016x}-*"):
            if not file.name.startswith(path.name):
                with suppress(OSError):
                    file.unlink()
        self._database = Database(path, *_PRAGMAS)
        self.search = SearchIndex(self._database)
        self.word_pairs = WordPairs(self._database)
        try:
            self._create_tables()
        except DamagedFileError:
            self.close()
            for file in path.parent.glob(f"{path.name}*"):
                file.unlink()
            self._create_tables()

    def _create_tables(self) -> None:
        with self._database.transaction() as connection:
            if connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar():
                return
        with self._database.transaction(writing=True) as connection:
            _metadata.create_all(connection)
            self.search.create(connection)
            self.word_pairs.create(connection)

    def close(self) -> None:
        self._database.close()

    def results(self, pairs: Sequence[Pair]) -> list[Results]:
        """Empty where there are none for the pair's present tokens."""
        with self._database.transaction() as connection:
            rows = connection.execute(_RESULTS, {"ids": [pair.id for pair in pairs]}).all()
        stored = {sentence_id: _DECODER.decode(zlib.decompress(body)) for sentence_id, body in rows}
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
            query = select(_artefacts.c.body).where(_artefacts.c.name == name)
            return bytes(connection.execute(query).scalar_one())

    def store_artefact(self, name: str, made_from: int, body: bytes = b"") -> None:
        """Keeps what belongs to the corpus as a whole, such as a fitted model."""
        with self._database.transaction(writing=True) as connection:
            row = {"name": name, "stamp": made_from, "body": body}
            connection.execute(insert(_artefacts).prefix_with("OR REPLACE"), row)
