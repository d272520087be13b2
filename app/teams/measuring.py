"""Agreement between annotators, and how far the work has come."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import compress

import numpy as np

from app.teams.disputes import stories
from models.corpus.pair import Pair
from models.corpus.record import Made
from models.corpus.status import Status
from models.progress import Progress, silent
from models.store import teamwork
from models.store.project import Project
from models.store.sqlite import SentenceIds
from models.teams.agreement import JUDGEMENTS, agreements
from models.teams.values import UNNAMED, Agreement, DocumentProgress, Headway, local_time


def agreement(project: Project, progress: Progress = silent) -> list[Agreement]:
    ids = teamwork.forked_ids(project.shared, JUDGEMENTS)
    ids = np.intersect1d(ids, project.sentence_ids()) if len(ids) else ids

    def read() -> Iterator[tuple[Pair, list[Made]]]:
        for done, story in enumerate(stories(project, ids.tolist())):
            progress("Comparing", done, len(ids))
            yield story

    return agreements(read())


def headway(project: Project) -> Headway:
    ids = project.sentence_ids()
    began: dict[tuple[int, str], str] = {}
    for sentence_id, annotator, time in teamwork.work(project, *JUDGEMENTS):
        key = sentence_id, annotator or UNNAMED
        began[key] = min(time, began.get(key, time))
    touched = np.array([sentence_id for sentence_id, _ in began], np.int64)
    present, owners = np.isin(touched, ids).tolist(), project.document_ids(touched).tolist()
    worked: dict[int, Counter[str]] = defaultdict(Counter)
    days: dict[str, Counter[date]] = defaultdict(Counter)
    for ((_, annotator), time), owner in compress(zip(began.items(), owners, strict=True), present):
        worked[owner][annotator] += 1
        own = days[annotator]
        if moment := local_time(time):
            own[moment.date()] += 1

    def tally(some: SentenceIds) -> Counter[int]:
        return Counter(project.document_ids(some).tolist())

    pairs, disputed = tally(ids), tally(project.ids_with_status(Status.DISPUTED))
    finished = tally(project.ids_with_status(*(each for each in Status if each.finished)))
    return Headway(
        [
            DocumentProgress(it.name, pairs[it.id], finished[it.id], disputed[it.id], worked[it.id])
            for it in project.documents()
        ],
        dict(sorted(days.items())),
    )
