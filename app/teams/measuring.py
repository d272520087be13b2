"""Agreement between annotators, and how far the work has come."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

import numpy as np

from app.teams.disputes import stories
from models.corpus.pair import Pair
from models.corpus.record import Made
from models.corpus.status import Status
from models.progress import Progress, silent
from models.store import teamwork
from models.store.project import Project
from models.teams.agreement import JUDGEMENTS, agreements
from models.teams.values import UNNAMED, Agreement, DocumentProgress, Headway


def agreement(project: Project, progress: Progress = silent) -> list[Agreement]:
    ids = teamwork.forked_ids(project.shared, JUDGEMENTS)
    ids = np.intersect1d(ids, project.sentence_ids()) if len(ids) else ids

    def read() -> Iterator[tuple[Pair, list[Made]]]:
        for done, story in enumerate(stories(project, ids.tolist())):
            progress("Comparing", done, len(ids))
            yield story

    return agreements(read())


def headway(project: Project) -> Headway:
    documents = project.documents()
    ids = [project.sentence_ids(each.id) for each in documents]
    number_of = np.full(max((int(it.max(initial=0)) for it in ids), default=0) + 1, -1)
    for number, own in enumerate(ids):
        number_of[own] = number

    def tally(*statuses: Status) -> Counter[int]:
        found = project.ids_with_status(*statuses)
        return Counter(number_of[found[found < len(number_of)]].tolist())

    began: dict[tuple[int, str], str] = {}
    for sentence_id, annotator, time in teamwork.work(project.shared, JUDGEMENTS):
        if sentence_id < len(number_of) and number_of[sentence_id] >= 0:
            key = sentence_id, annotator or UNNAMED
            began[key] = min(time, began.get(key, time))
    worked: list[Counter[str]] = [Counter() for _ in documents]
    days: dict[str, Counter[date]] = defaultdict(Counter)
    for (sentence_id, annotator), time in began.items():
        worked[number_of[sentence_id]][annotator] += 1
        # An imported file may give any text as a time.
        with suppress(ValueError, OverflowError, OSError):
            days[annotator][datetime.fromisoformat(time).astimezone().date()] += 1
    finished, disputed = tally(*(it for it in Status if it.finished)), tally(Status.DISPUTED)
    return Headway(
        [
            DocumentProgress(each.name, len(ids[at]), finished[at], disputed[at], worked[at])
            for at, each in enumerate(documents)
        ],
        dict(sorted(days.items())),
    )
