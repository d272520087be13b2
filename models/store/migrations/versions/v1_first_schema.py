"""Text, actions, decisions and their retractions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _create_with_ids(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer, primary_key=True),
        _required("uid", sa.LargeBinary, unique=True),
        *columns,
    )


def _reference(name: str, table: str, *, nullable: bool = False, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), nullable=nullable, **options)


def upgrade() -> None:
    _create_with_ids(
        "actions",
        _required("name", sa.Text),
        _required("annotator", sa.Text),
        _required("time", sa.Text),
        _required("state", sa.Text, index=True),
    )
    _create_with_ids(
        "retractions",
        _reference("action_id", "actions"),
        _required("restores", sa.Boolean),
        _required("annotator", sa.Text),
        _required("time", sa.Text),
    )
    _create_with_ids(
        "documents",
        _reference("action_id", "actions"),
        _required("name", sa.Text),
        _required("tokenized", sa.Boolean),
    )
    _create_with_ids(
        "sentences",
        _reference("document_id", "documents"),
        _required("position", sa.LargeBinary),
        _required("english", sa.Text),
        _required("hindi", sa.Text),
        sa.Column("hindi_as_typed", sa.Text),
        _required("english_spans", sa.LargeBinary),
        _required("hindi_spans", sa.LargeBinary),
    )
    op.create_index("ix_sentences_order", "sentences", ["document_id", "position"])
    _create_with_ids(
        "decisions",
        _reference("action_id", "actions", index=True),
        _reference("sentence_id", "sentences", nullable=True, index=True),
        _required("kind", sa.Text, index=True),
        _required("body", sa.Text),
    )
    op.create_table(
        "statuses",
        _reference("sentence_id", "sentences", primary_key=True),
        _required("status", sa.Text, index=True),
        _required("has_note", sa.Boolean),
    )
