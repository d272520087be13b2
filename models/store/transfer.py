"""Copying rows from another project file, which splitting and merging both come to.

The other file is attached as `theirs`. The caller says what is on offer in the temporary views
`offered_documents`, `_sentences`, `_decisions` and `_retractions`. Rows are matched by uid.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection

from models.corpus.decisions import Decision, SystemRulesChoice
from models.progress import Progress
from models.store.schema import DONE, MERGE, WITHDRAWN
from models.store.sqlite import Database

# A path on one computer means nothing on another.
TRAVELS = f"kind != '{SystemRulesChoice.kind()}'"


def quoted(kinds: Iterable[type[Decision]]) -> str:
    return ", ".join(f"'{each.kind()}'" for each in kinds)


def execute(connection: Connection, script: str, **values: object) -> None:
    """Unlike the driver's own, this stays inside the transaction."""
    for statement in script.split(";"):
        connection.exec_driver_sql(statement, values)


def unmerged(file: str) -> str:
    """The lines that came in a merge which is undone."""
    return f"""SELECT sentence_id FROM {file}.merge_lines
        JOIN {file}.actions ON id = merge_id WHERE state != '{DONE}'"""


def merges(file: str) -> str:
    return f"SELECT merge_id FROM {file}.merge_kinds WHERE kind = '{MERGE}'"


def turns(file: str) -> str:
    """The retractions, each with its number among those of its action."""
    return f"""SELECT id, uid, action_id, restores, annotator, time,
        coalesce(turn, row_number() OVER (PARTITION BY action_id ORDER BY id)) AS turn
        FROM {file}.retractions"""


_ACTIONS = f"""
    CREATE TEMP TABLE offered_actions (id INTEGER PRIMARY KEY, key, name, annotator, time, state);
    INSERT INTO offered_actions
    SELECT id, coalesce(origin, uid), name, annotator, time, state FROM theirs.actions
    WHERE state != '{WITHDRAWN}' AND id NOT IN ({merges("theirs")})"""

_NEW = "".join(
    f"""
    CREATE TEMP TABLE new_{table} AS SELECT id, action_id FROM offered_{table} AS offered
    WHERE NOT EXISTS (
        SELECT 1 FROM main.{table} AS own CROSS JOIN main.actions ON actions.id = own.action_id
        WHERE own.uid = offered.uid AND state != '{WITHDRAWN}');"""
    for table in ("documents", "decisions", "retractions")
)
_NEW += f"""
    CREATE TEMP TABLE document_of (id INTEGER PRIMARY KEY, own);
    CREATE TEMP TABLE new_sentences AS SELECT id FROM offered_sentences AS offered
    WHERE document_id IN (SELECT id FROM new_documents) OR NOT EXISTS (
        SELECT 1 FROM main.sentences AS own
        WHERE own.uid = offered.uid AND own.id NOT IN ({unmerged("main")}))"""

# The first action goes into every part, so that any two parts can be told to be of one project.
_COPY_ACTIONS = """
    INSERT INTO main.actions (uid, origin, name, annotator, time, state)
    SELECT randomblob(16), key, name, annotator, time, :state FROM offered_actions
    WHERE id IN (
        SELECT action_id FROM new_documents UNION SELECT action_id FROM new_decisions
        UNION SELECT action_id FROM new_retractions
        UNION SELECT min(id) FROM offered_actions HAVING :last_action = 0)
    GROUP BY key ORDER BY min(id);
    CREATE TEMP TABLE action_of (id INTEGER PRIMARY KEY, own);
    INSERT INTO action_of SELECT offered.id, own.id
    FROM offered_actions AS offered JOIN main.actions AS own ON own.origin = offered.key
    WHERE own.id > :last_action;
    INSERT INTO main.retractions (uid, action_id, restores, annotator, time, turn)
    SELECT uid, own, restores, annotator, time, turn
    FROM offered_retractions AS offered JOIN action_of ON action_of.id = action_id
    WHERE offered.id IN (SELECT id FROM new_retractions) ORDER BY offered.id
    ON CONFLICT (uid) DO UPDATE SET action_id = excluded.action_id"""


def _next_id(table: str) -> str:
    """Above every clock, both here and there."""
    return f"""row_number() OVER (ORDER BY it.id) + max(
        (SELECT coalesce(max(id), 0) FROM main.{table}), (SELECT max(id) FROM theirs.{table}))"""


# A document that an undone merge left behind comes back with only the lines now on offer.
_COPY_TEXT = f"""
    INSERT OR REPLACE INTO main.merge_lines
    SELECT sentences.id, own.action_id FROM new_documents CROSS JOIN theirs.documents USING (id)
    CROSS JOIN main.documents AS own USING (uid) CROSS JOIN main.sentences ON document_id = own.id;
    INSERT INTO main.documents (id, uid, action_id, name, tokenized, clock, lines)
    SELECT {_next_id("documents")}, uid, own, name, tokenized, coalesce(clock, it.id), lines
    FROM offered_documents AS it JOIN action_of ON action_of.id = action_id
    WHERE it.id IN (SELECT id FROM new_documents)
    ON CONFLICT (uid) DO UPDATE SET action_id = excluded.action_id, lines = excluded.lines;
    INSERT INTO document_of
    SELECT it.id, own.id FROM offered_documents AS it JOIN main.documents AS own USING (uid);
    INSERT INTO main.sentences
        (uid, document_id, position, english, hindi, hindi_as_typed, english_spans, hindi_spans)
    SELECT uid, own, position, english, hindi, hindi_as_typed, english_spans, hindi_spans
    FROM new_sentences CROSS JOIN theirs.sentences USING (id)
    CROSS JOIN document_of ON document_of.id = document_id WHERE true
    ON CONFLICT (uid) DO NOTHING;
    INSERT OR REPLACE INTO main.merge_lines
    SELECT own.id, :last_action FROM new_sentences CROSS JOIN theirs.sentences USING (id)
    CROSS JOIN main.sentences AS own USING (uid) WHERE own.document_id <= :last_document"""

_COPY_DECISIONS = f"""
    INSERT INTO main.decisions (id, uid, action_id, sentence_id, kind, body, clock)
    SELECT {_next_id("decisions")}, uid, own,
        (SELECT own.id FROM theirs.sentences JOIN main.sentences AS own USING (uid)
         WHERE sentences.id = it.sentence_id),
        kind, body, coalesce(clock, it.id)
    FROM new_decisions CROSS JOIN theirs.decisions AS it USING (id)
    CROSS JOIN action_of ON action_of.id = it.action_id WHERE true
    ON CONFLICT (uid) DO UPDATE SET action_id = excluded.action_id;
    INSERT OR IGNORE INTO main.forks
    SELECT own.id, side FROM theirs.forks CROSS JOIN offered_decisions AS it ON it.id = decision_id
    CROSS JOIN main.decisions AS own USING (uid)"""


@contextmanager
def attached(database: Database, theirs: Path) -> Iterator[Connection]:
    """One transaction. Closing the connection afterwards drops the file and the scratch tables."""
    with closing(database), database.transaction(writing=True) as connection:
        connection.exec_driver_sql("ATTACH ? AS theirs", (str(theirs),))
        execute(connection, _ACTIONS)
        yield connection


def receive(connection: Connection, state: str, progress: Progress) -> None:
    """Copies what is on offer and not yet here, under new rows of actions that have this state.

    In a merge, its own action must be the latest.
    """
    last_action, last_document = (
        connection.exec_driver_sql(f"SELECT coalesce(max(id), 0) FROM main.{table}").scalar()
        for table in ("actions", "documents")
    )
    values = {"state": state, "last_action": last_action, "last_document": last_document}
    for stage, script in (
        ("Comparing", _NEW),
        ("Copying the text", f"{_COPY_ACTIONS};{_COPY_TEXT}"),
        ("Copying the decisions", _COPY_DECISIONS),
    ):
        progress(stage, 0, 0)
        execute(connection, script, **values)
