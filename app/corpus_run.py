"""One run of the resources over many pairs: what comes first, and on how many cores."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from app.backlog import Backlog, from_the_place
from app.crew import shared_out, spare_hands
from models.corpus.pair import Pair
from models.progress import Progress
from models.resources.encoder import Encoder
from models.resources.results import Results
from models.store.sqlite import SentenceIds

if TYPE_CHECKING:
    from app.workspace import Workspace

type Watch = Callable[[Sequence[Pair], Sequence[Results]], None]

# Up to this size the full pass ends so soon that a quick one first would gain nothing.
SMALL_CORPUS = 1_000
VAST_CORPUS = 50_000

_RUNNING = "Running the resources"
# Another process takes about as long to load its models as these pairs take.
_WORTH_A_PROCESS = 3_000


def _hands(ids: SentenceIds) -> int:
    return min(spare_hands(), len(ids) // _WORTH_A_PROCESS)


def _errors(results: Sequence[Results]) -> list[str]:
    errors = (output.error for each in results for output in each.outputs.values())
    return list(dict.fromkeys(filter(None, errors)))


def _suggest_first(workspace: Workspace, ids: SentenceIds) -> list[str]:
    workspace.suggest_first(ids)
    return []


def _run_all(workspace: Workspace, ids: SentenceIds, skip: Collection[str] = ()) -> list[str]:
    return _errors(workspace.compute(workspace.project.pairs(ids.tolist()), skip))


_run_quick = partial(_run_all, skip=[Encoder.info.name])


class CorpusRun:
    def __init__(self, workspace: Workspace, ids: SentenceIds, progress: Progress) -> None:
        self._workspace, self._every, self._progress = workspace, ids, progress
        self.unfilled = Backlog(workspace.cache, "filled", 0, ids)
        """The pairs that have never had the full run."""

    def make_searchable(self) -> None:
        """Many new pairs get their first suggestions too."""
        workspace, every = self._workspace, self._every
        new = every[~np.isin(every, workspace.cache.least_certain_first())]
        if len(new) > SMALL_CORPUS:
            # Much of this is writing, for which a third process would only queue.
            hands = min(spare_hands(), len(new) > VAST_CORPUS)
            self._run("First suggestions", _suggest_first, new, hands)
        else:
            for pairs in workspace.batches(new, "Indexing", self._progress):
                workspace.cache.index(pairs)

    def get_ahead(self) -> None:
        """Where other cores can help, does the bulk of the work that a reader would do alone."""
        if hands := _hands(ids := self.unfilled.left()):
            self._run(_RUNNING, _run_quick, ids, hands, [self.unfilled])

    def catch_up(self, state: int) -> list[str]:
        """Pairs that never had the full run come before stale ones, and the encoder comes last."""
        unfilled, stale = self.unfilled, self._stale(state)
        encoder = any(isinstance(each, Encoder) for each in self._workspace.pipeline.resources)
        problems, tried = [], self._every[:0]
        if len(ids := unfilled.left()) > SMALL_CORPUS:
            backlogs, tried = ([unfilled], tried) if encoder else ([unfilled, stale], ids)
            problems = self._run(_RUNNING, _run_quick, ids, _hands(ids), backlogs)
        ids = np.setdiff1d(stale.left(), tried, assume_unique=True)
        # The encoder takes every core itself.
        stage, hands = (f"{_RUNNING} with the encoder", 0) if encoder else (_RUNNING, _hands(ids))
        return problems + self._run(stage, _run_all, ids, hands, [unfilled, stale], slow=encoder)

    def show_all(self, state: int, watch: Watch) -> list[str]:
        """Goes through every pair in this process, stale or not."""
        stale, problems = self._stale(state), []
        for pairs in self._workspace.batches(self._every, _RUNNING, self._progress):
            results = self._workspace.compute(pairs)
            problems += _errors(results)
            watch(pairs, results)
        for backlog in () if problems else (stale, self.unfilled):
            backlog.finish(self._every)
        return problems

    def _stale(self, state: int) -> Backlog:
        return Backlog(self._workspace.cache, "fresh", state, self._every)

    def _run(
        self,
        stage: str,
        work: Callable[[Workspace, SentenceIds], list[str]],
        ids: SentenceIds,
        hands: int,
        backlogs: Sequence[Backlog] = (),
        *,
        slow: bool = False,
    ) -> list[str]:
        """A batch in which anything failed stays in the backlogs, to be tried again next time."""
        workspace, total = self._workspace, len(self._every)
        problems: dict[str, None] = {}
        done = total - len(ids)
        if len(ids):
            self._progress(stage, done, total)
        batches = from_the_place(workspace.cache, self._every, ids, slow=slow)
        opener = partial(type(workspace), workspace.project.path)
        with closing(shared_out(workspace, opener, work, batches, hands)) as finished:
            for batch, errors in finished:
                problems.update(dict.fromkeys(errors))
                for backlog in () if errors else backlogs:
                    backlog.finish(batch)
                done += len(batch)
                self._progress(stage, done, total)
        return list(problems)
