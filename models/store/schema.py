"""The project file's tables. Every change here needs a migration.

`id` is local to a file; `uid` is the same in every copy, so it survives a merge.
"""

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    func,
)

from models.corpus.decisions import Decision

metadata = MetaData()

DONE, UNDONE, ABANDONED = "done", "undone", "abandoned"
WITHDRAWN = "withdrawn"
"""Of an action that came in a merge which is undone: as if the file had never held it."""

actions = Table(
    "actions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("annotator", Text, nullable=False),
    Column("time", Text, nullable=False),
    # Follows from the retractions. An undone action is abandoned once it can no longer be redone.
    Column("state", Text, nullable=False, index=True),
    # For an action made in another file, its uid there. Each merge that brings some of the action
    # adds a row of its own, so that undoing the merge takes out just what it brought.
    Column("origin", LargeBinary),
    Index("ix_actions_steps", "state", "origin"),
)

retractions = Table(
    "retractions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, unique=True),
    Column("action_id", ForeignKey("actions.id"), nullable=False),
    Column("restores", Boolean, nullable=False),
    Column("annotator", Text, nullable=False),
    Column("time", Text, nullable=False),
    # For one made in another file: which of its action's undos and redos it is, from 1.
    Column("turn", Integer),
)

documents = Table(
    "documents",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, unique=True),
    Column("action_id", ForeignKey("actions.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("tokenized", Boolean, nullable=False),
    # As for decisions.
    Column("clock", Integer),
    # How many lines were imported, where this file may hold only some of them.
    Column("lines", Integer),
)

# As imported, and never updated: an edit is a decision, and so is retiring or inserting a pair.
sentences = Table(
    "sentences",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, unique=True),
    Column("document_id", ForeignKey("documents.id"), nullable=False),
    # See positions.py.
    Column("position", LargeBinary, nullable=False),
    Column("english", Text, nullable=False),
    Column("hindi", Text, nullable=False),
    Column("hindi_as_typed", Text),
    # Start and end offsets of each token, in code points, as little-endian 16-bit numbers.
    Column("english_spans", LargeBinary, nullable=False),
    Column("hindi_spans", LargeBinary, nullable=False),
    Index("ix_sentences_order", "document_id", "position"),
)

decisions = Table(
    "decisions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, unique=True),
    Column("action_id", ForeignKey("actions.id"), nullable=False, index=True),
    Column("sentence_id", ForeignKey("sentences.id"), index=True),
    Column("kind", Text, nullable=False, index=True),
    Column("body", Text, nullable=False),
    # For one made in another file, its id there. No id here is lower than its row's clock, so a new
    # decision always comes after all that its annotator could see, whatever the time of day.
    Column("clock", Integer),
)

# Two decisions with opposite numbers were made apart, neither annotator seeing the other's.
forks = Table(
    "forks",
    metadata,
    Column("decision_id", ForeignKey("decisions.id"), primary_key=True),
    Column("side", Integer, primary_key=True),
    sqlite_with_rowid=False,
)

# What a merge did to the states of actions, for its undo and redo.
merge_states = Table(
    "merge_states",
    metadata,
    Column("merge_id", ForeignKey("actions.id"), primary_key=True),
    Column("action_id", ForeignKey("actions.id"), primary_key=True),
    Column("before", Text, nullable=False),
    Column("after", Text, nullable=False),
)

# The kinds of decision that a merge brought into force or took out of it.
merge_kinds = Table(
    "merge_kinds",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("merge_id", ForeignKey("actions.id"), primary_key=True),
)

# Lines that a merge added to a document of which the file had only a part.
merge_lines = Table(
    "merge_lines",
    metadata,
    Column("sentence_id", ForeignKey("sentences.id"), primary_key=True),
    Column("merge_id", ForeignKey("actions.id"), nullable=False, index=True),
)

# Follows from the decisions; kept so that filters need not replay them.
statuses = Table(
    "statuses",
    metadata,
    Column("sentence_id", ForeignKey("sentences.id"), primary_key=True),
    Column("status", Text, nullable=False, index=True),
    Column("has_note", Boolean, nullable=False),
)

DECISION_CLOCK = func.coalesce(decisions.c.clock, decisions.c.id)
DECISION_ORDER = DECISION_CLOCK, decisions.c.uid
"""The same in every file, whatever was merged when."""
DOCUMENT_ORDER = func.coalesce(documents.c.clock, documents.c.id), documents.c.uid
ACTION_UID = func.coalesce(actions.c.origin, actions.c.uid)
MERGE, DOCUMENTS = "merge", "documents"
"""In `merge_kinds`: every merge has the first, and one that changed the lines the second."""


# The concatenations keep SQLite from walking the index of states or of kinds, where nearly every
# row has the same value, in place of the index that the query means.
IN_FORCE = actions.c.state + "" == DONE


def of_kind(*types: type[Decision]) -> ColumnElement[bool]:
    """For a query that finds its decisions by something else, such as their sentence."""
    return (decisions.c.kind + "").in_([each.kind() for each in types])
