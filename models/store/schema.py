"""The project file's tables. Every change here needs a migration.

`id` is local to a file; `uid` is the same in every copy, so it survives a merge.
"""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

DONE, UNDONE, ABANDONED = "done", "undone", "abandoned"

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
)

documents = Table(
    "documents",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", LargeBinary, nullable=False, unique=True),
    Column("action_id", ForeignKey("actions.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("tokenized", Boolean, nullable=False),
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
)

# Follows from the decisions; kept so that filters need not replay them.
statuses = Table(
    "statuses",
    metadata,
    Column("sentence_id", ForeignKey("sentences.id"), primary_key=True),
    Column("status", Text, nullable=False, index=True),
    Column("has_note", Boolean, nullable=False),
)
