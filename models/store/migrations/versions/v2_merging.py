"""What merging needs. No row is rewritten, so a large project takes no longer than a small one."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _key(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), primary_key=True)


def upgrade() -> None:
    op.add_column("actions", sa.Column("origin", sa.LargeBinary))
    op.create_index("ix_actions_steps", "actions", ["state", "origin"])
    op.add_column("retractions", sa.Column("turn", sa.Integer))
    op.add_column("documents", sa.Column("clock", sa.Integer))
    op.add_column("documents", sa.Column("lines", sa.Integer))
    op.add_column("decisions", sa.Column("clock", sa.Integer))
    op.create_table(
        "forks",
        _key("decision_id", "decisions"),
        sa.Column("side", sa.Integer, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "merge_states",
        _key("merge_id", "actions"),
        _key("action_id", "actions"),
        sa.Column("before", sa.Text, nullable=False),
        sa.Column("after", sa.Text, nullable=False),
    )
    op.create_table(
        "merge_kinds", sa.Column("kind", sa.Text, primary_key=True), _key("merge_id", "actions")
    )
    op.create_table(
        "merge_lines",
        _key("sentence_id", "sentences"),
        sa.Column("merge_id", sa.Integer, sa.ForeignKey("actions.id"), nullable=False, index=True),
    )
