"""Taking a colleague's file into a project, as one step of undo.

A merge is a union of rows, and all else follows from the rows: so neither the order of merges nor
repeating one changes the result.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json
from sqlalchemy import Connection, insert, select
from sqlalchemy.exc import DBAPIError

from models.corpus import decisions as d
from models.corpus.record import MadeBy, new_side
from models.errors import SangamError
from models.folders import cache_folder
from models.formats.writing import scratch_folder
from models.progress import Progress
from models.store import format as file_format
from models.store.backups import is_sound
from models.store.history import Change
from models.store.project import Project
from models.store.schema import ABANDONED, DOCUMENTS, DONE, MERGE, WITHDRAWN, forks, metadata
from models.store.sqlite import DamagedFileError, Database
from models.store.transfer import (
    TRAVELS,
    attached,
    execute,
    merges,
    quoted,
    receive,
    turns,
    unmerged,
)

_OFFERED = "+action_id IN (SELECT id FROM offered_actions)"
_OFFER = f"""
    CREATE TEMP VIEW offered_documents AS SELECT * FROM theirs.documents WHERE {_OFFERED};
    CREATE TEMP VIEW offered_sentences AS SELECT * FROM theirs.sentences
    WHERE +document_id IN (SELECT id FROM offered_documents) AND id NOT IN ({unmerged("theirs")});
    CREATE TEMP VIEW offered_decisions AS
    SELECT * FROM theirs.decisions WHERE {_OFFERED} AND {TRAVELS};
    CREATE TEMP VIEW offered_retractions AS SELECT * FROM ({turns("theirs")}) WHERE {_OFFERED}"""

# A decision that is in force on one side only was made apart from those that are on the other.
_EXCLUSIVE = f"""
    CREATE TEMP TABLE theirs_only AS SELECT own.id, own.sentence_id, own.kind
    FROM offered_decisions AS it CROSS JOIN offered_actions AS its ON its.id = it.action_id
    CROSS JOIN main.decisions AS own USING (uid)
    CROSS JOIN main.actions ON actions.id = own.action_id
    WHERE its.state = '{DONE}' AND actions.state != '{DONE}' AND own.kind != '{MadeBy.kind()}';
    CREATE TEMP TABLE ours_only AS SELECT own.id, sentence_id, kind
    FROM main.decisions AS own CROSS JOIN main.actions ON actions.id = action_id
    WHERE state = '{DONE}' AND kind != '{MadeBy.kind()}' AND (
        sentence_id IN (SELECT sentence_id FROM theirs_only)
        OR kind IN (SELECT kind FROM theirs_only WHERE sentence_id IS NULL)
    ) AND NOT EXISTS (
        SELECT 1 FROM theirs.decisions AS it
        CROSS JOIN offered_actions AS its ON its.id = it.action_id
        WHERE it.uid = own.uid AND its.state = '{DONE}');
    INSERT INTO main.forks SELECT id, :side FROM ours_only WHERE sentence_id IS NOT NULL;
    INSERT INTO main.forks SELECT id, -:side FROM theirs_only
    WHERE sentence_id IN (SELECT sentence_id FROM ours_only)"""

# Undo and redo take turns, so the file that has seen most of an action's has the last word.
_STATES = f"""
    CREATE TEMP TABLE held (id INTEGER PRIMARY KEY, key, before, after);
    INSERT INTO held SELECT id, coalesce(origin, uid), state, '{DONE}' FROM main.actions
    WHERE (state != '{WITHDRAWN}' OR id > :merge) AND id NOT IN ({merges("main")});
    UPDATE held SET after = '{ABANDONED}' WHERE key IN (
        SELECT key FROM ({turns("main")}) JOIN held ON held.id = action_id
        GROUP BY key HAVING max(turn) % 2)"""

# Undoing an import or a regrouping must not take another's work on its pairs away.
_WORKED_ON = f"""EXISTS (
    SELECT 1 FROM main.decisions AS work CROSS JOIN held AS its ON its.id = work.action_id
    WHERE work.sentence_id = brought.id AND its.after = '{DONE}')"""
_REVIVE = f"""
    WITH undone AS (SELECT id, key FROM held WHERE after != '{DONE}'), brought AS (
        SELECT key, sentences.id FROM undone CROSS JOIN main.documents ON action_id = undone.id
        CROSS JOIN main.sentences ON document_id = documents.id
        UNION ALL SELECT key, sentence_id FROM undone
        CROSS JOIN main.decisions ON action_id = undone.id WHERE +kind = '{d.Insert.kind()}')
    UPDATE held SET after = '{DONE}' WHERE key IN (SELECT key FROM brought WHERE {_WORKED_ON})
    RETURNING id"""

_ENACT = f"""
    DELETE FROM held WHERE before = after;
    INSERT INTO main.merge_states SELECT :merge, id, before, after FROM held;
    UPDATE main.actions SET state = after FROM held WHERE held.id = actions.id;
    DELETE FROM held WHERE '{DONE}' NOT IN (before, after);
    INSERT INTO main.merge_kinds
    SELECT kind, :merge FROM main.decisions WHERE action_id IN (SELECT id FROM held)
    UNION SELECT '{DOCUMENTS}', :merge FROM main.documents WHERE action_id IN (SELECT id FROM held)
    UNION SELECT '{DOCUMENTS}', :merge FROM main.merge_lines AS line
    WHERE merge_id = :merge AND NOT EXISTS (
        SELECT 1 FROM main.decisions
        WHERE sentence_id = line.sentence_id AND +kind = '{d.Insert.kind()}')"""

_BROUGHT = f"""
    SELECT annotator, count(*) FROM held CROSS JOIN main.actions USING (id)
    CROSS JOIN main.decisions ON action_id = held.id
    WHERE after = '{DONE}' AND +kind NOT IN ({quoted((MadeBy, d.Insert, d.Retire))})
    GROUP BY annotator"""
_MISSHAPEN = """
    SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')
    UNION ALL SELECT 1 FROM sentences WHERE length(english_spans) % 4 OR length(hindi_spans) % 4
    OR typeof(english) || typeof(hindi) || typeof(english_spans) || typeof(hindi_spans)
        != 'texttextblobblob'"""
_RELATED = """
    SELECT NOT EXISTS (SELECT 1 FROM main.actions) OR EXISTS (
        SELECT 1 FROM main.actions
        WHERE coalesce(origin, uid) IN (SELECT key FROM offered_actions))"""


class Received(Struct, frozen=True):
    """A colleague's file, and a checked copy of it in today's format."""

    path: Path
    copy: Path


class Merged(Struct, frozen=True):
    change: Change
    decisions: Counter[str]
    """How many have come into force, by annotator."""
    documents: int
    undone: int
    """Actions that were in force here, and that the colleague took back."""


class _NothingNewError(Exception):
    """Rolls the merge back."""


@contextmanager
def received(project: Project, path: Path, progress: Progress) -> Iterator[Received]:
    """The file itself is only read. Refuses one that cannot be merged into the project."""
    if not path.is_file():
        raise SangamError(f"{path}: there is no such project file.")
    if path.samefile(project.path):
        raise SangamError(f"{path}: this is the project itself; choose a colleague's file.")
    with scratch_folder(cache_folder()) as scratch:
        copy = scratch / "copy"
        with _explained(path):
            with closing(Database(path, create=False)) as theirs:
                older = file_format.is_older(theirs)
                theirs.copy_to(copy, progress)
            progress("Checking", 0, 0)
            if not _is_usable(copy, older=older):
                raise _damaged(path)
            with attached(project.shared, copy) as connection:
                if not connection.exec_driver_sql(_RELATED).scalar():
                    raise SangamError(
                        f"{path}: this is neither a part nor a copy of {project.path.name}. To add "
                        "its work all the same, export it as JSON Lines and import that."
                    )
        yield Received(path, copy)


def _is_usable(copy: Path, *, older: bool) -> bool:
    """Checked apart, since a fault found during the merge would be laid on the project."""
    with suppress(DamagedFileError), closing(Database(copy)) as database:
        with database.transaction() as connection:
            if connection.exec_driver_sql(_MISSHAPEN).first() or not is_sound(copy):
                return False
        if older:
            file_format.upgrade(database)
        with database.transaction() as connection:
            for table in metadata.tables.values():
                connection.execute(select(table).limit(0))
        return True
    return False


def merge(project: Project, theirs: Received, progress: Progress) -> Merged | None:
    """None, with nothing changed, if the file has nothing new."""
    name = f"Merge {theirs.path.name}"
    try:
        with _explained(theirs.path), attached(project.shared, theirs.copy) as connection:
            ask = connection.exec_driver_sql
            merge_id = project.history.begin(connection, name)
            ask("INSERT INTO main.merge_kinds VALUES (?, ?)", (MERGE, merge_id))
            execute(connection, _OFFER)
            receive(connection, WITHDRAWN, progress)
            _check_decisions(connection, theirs.path)
            progress("Looking for differences", 0, 0)
            _mark_forks(connection)
            execute(connection, _STATES, merge=merge_id)
            while ask(_REVIVE).all():
                pass
            if not ask("SELECT 1 FROM held WHERE before != after").first():
                raise _NothingNewError
            execute(connection, _ENACT, merge=merge_id)
            arriving = f"SELECT id FROM held WHERE after = '{DONE}'"
            return Merged(
                project.history.settle(connection, merge_id, name, progress),
                Counter(dict(ask(_BROUGHT).all())),
                ask(f"SELECT count(*) FROM documents WHERE action_id IN ({arriving})").scalar_one(),
                ask(f"SELECT count(DISTINCT key) FROM held WHERE before = '{DONE}'").scalar_one(),
            )
    except _NothingNewError:
        return None


def _check_decisions(connection: Connection, path: Path) -> None:
    """One that cannot be read would make the project fail whenever it is opened."""
    decoders = {kind: json.Decoder(each) for kind, each in d.known_kinds().items()}
    query = "SELECT sentence_id, kind, body FROM new_decisions JOIN theirs.decisions USING (id)"
    for sentence_id, kind, body in connection.exec_driver_sql(query):
        if kind not in decoders:
            raise SangamError(
                f"{path}: this version of Sangam has no decision of the kind “{kind}”."
            )
        try:
            decision = decoders[kind].decode(body)
        except DecodeError as error:
            raise _damaged(path) from error
        if isinstance(decision, d.PairDecision) and sentence_id is None:
            raise _damaged(path)


def _mark_forks(connection: Connection) -> None:
    """On a sentence, all that the two did. Elsewhere, only their answers to the same question."""
    side, kinds = new_side(), d.known_kinds()
    execute(connection, _EXCLUSIVE, side=side)

    def questions(table: str, other: str) -> dict[int, Hashable]:
        rows = connection.exec_driver_sql(
            f"""SELECT id, it.kind, body FROM {table} AS it JOIN main.decisions USING (id)
            WHERE it.sentence_id IS NULL AND it.kind IN (SELECT kind FROM {other})"""
        )
        verdicts = (
            (id_, json.decode(body, type=kinds[kind]).verdict()) for id_, kind, body in rows
        )
        return {id_: verdict.question for id_, verdict in verdicts if verdict}

    ours, theirs = questions("ours_only", "theirs_only"), questions("theirs_only", "ours_only")
    if shared := set(ours.values()) & set(theirs.values()):
        rows = [
            {"decision_id": id_, "side": number}
            for number, asked in ((side, ours), (-side, theirs))
            for id_, question in asked.items()
            if question in shared
        ]
        connection.execute(insert(forks), rows)


def _damaged(path: Path) -> SangamError:
    return SangamError(f"{path}: the file is damaged, so nothing was merged; ask for it again.")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    """For a file that SQLite finds sound, but whose tables or rows are not Sangam's."""
    try:
        yield
    except (DBAPIError, KeyError) as error:
        raise _damaged(path) from error
