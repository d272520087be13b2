"""What the project file says of who worked on what, and of who worked apart."""

from collections.abc import Iterable, Iterator
from itertools import batched

from sqlalchemy import func, select

from models.corpus.decisions import Decision, Insert, Retire
from models.corpus.record import Made, MadeBy, decoded
from models.store.project import Project
from models.store.records import signed_decisions
from models.store.schema import (
    ACTION_UID,
    DECISION_CLOCK,
    DECISION_ORDER,
    IN_FORCE,
    actions,
    decisions,
    forks,
    of_kind,
    sentences,
)
from models.store.sqlite import Database, SentenceIds
from models.store.text import is_absent, is_retired
from models.teams.pairings import Move

_IDS_AT_ONCE = 500
_FORKED = decisions.c.id.in_(select(forks.c.decision_id))


def forked_ids(database: Database, kinds: Iterable[type[Decision]]) -> SentenceIds:
    """Of the sentences, retired or not, with such a decision that was made apart from another."""
    query = select(decisions.c.sentence_id).join(actions).where(_FORKED, of_kind(*kinds), IN_FORCE)
    return database.ids(query.distinct())


def forked_project_decisions(database: Database) -> list[Made]:
    """Those of no sentence, in each kind from the first that was made apart from another."""
    firsts = select(decisions.c.kind, func.min(DECISION_CLOCK)).group_by(decisions.c.kind + "")
    firsts = firsts.where(_FORKED, (decisions.c.sentence_id + 0).is_(None))
    with database.transaction() as connection:
        return [
            each
            for kind, clock in connection.execute(firsts.order_by(decisions.c.kind + "")).all()
            for each in decoded(
                signed_decisions(
                    connection, (decisions.c.kind == kind) & (clock <= DECISION_CLOCK)
                )[None]
            )
        ]


def moves(database: Database, document_id: int) -> tuple[list[int], list[Move]]:
    """A document's pairs in order, the retired ones too, and how they came and went."""
    held = is_retired(sentences.c.id) | ~is_absent(sentences.c.id)
    own = sentences.c.document_id == document_id
    order = database.ids(select(sentences.c.id).where(own, held).order_by(sentences.c.position))
    query = (
        select(decisions.c.sentence_id, ACTION_UID, decisions.c.kind == Retire.kind())
        .join_from(decisions, actions)
        .join(sentences)
        .where(decisions.c.kind.in_([Insert.kind(), Retire.kind()]), IN_FORCE)
        .where(sentences.c.document_id + 0 == document_id)
    )
    with database.transaction() as connection:
        made = [Move(*row) for row in connection.execute(query.order_by(*DECISION_ORDER))]
    return order.tolist(), made


def work(project: Project, *kinds: type[Decision]) -> Iterator[tuple[int, str, str]]:
    """Each sentence with an annotator and a time of such decisions on it, maybe more than once."""
    query = (
        select(decisions.c.sentence_id, actions.c.annotator, func.min(actions.c.time))
        .join_from(decisions, actions)
        .where(decisions.c.kind.in_([each.kind() for each in kinds]), IN_FORCE)
        .group_by(decisions.c.sentence_id + 0, actions.c.annotator)
    )
    # An imported or carried decision is not the work of whoever made its action.
    carried = set(project.ids_with_decision(MadeBy).tolist())
    with project.shared.transaction() as connection:
        rows = connection.execute(query).all()
    yield from ((id_, annotator, time) for id_, annotator, time in rows if id_ not in carried)
    for ids in batched(carried, _IDS_AT_ONCE, strict=False):
        for sentence_id, made in project.made(ids, *kinds).items():
            yield from ((sentence_id, each.by.annotator, each.by.time) for each in made)
