"""A project with its cache and resources: what the commands and the window's workers run on."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Self, get_args

import numpy as np
from msgspec import msgpack

from app.knowledge import KnowledgeReader
from app.pipeline import Pipeline, evidence_of
from app.registry import Roster
from app.version import version
from models.alignment.feedback import Guesses
from models.alignment.standing import certainty
from models.corpus.decisions import LinkDecision, PairDecision
from models.corpus.pair import Pair
from models.errors import SangamError
from models.folders import cache_folder
from models.progress import Progress, silent
from models.resources.encoder import Encoder
from models.resources.protocol import Follower, Input, Knowledge, Learner, Output, Resource
from models.resources.results import Results, stamp
from models.resources.statistical import Statistical
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.store.history import Mark
from models.store.project import Project
from models.store.sqlite import SentenceIds

Watch = Callable[[Sequence[Pair], Sequence[Results]], None]

_COMPLETE, _GUESSES, _LEARNT = "complete", "guesses", "learnt"
# Up to this size the full pass ends so soon that a quick one first would gain nothing.
_SMALL_CORPUS = 1_000


def _compiled() -> Path:
    """A file that exists once this version's kernels have run, and so are compiled."""
    return cache_folder() / f"compiled-{version}"


class Workspace:
    def __init__(self, path: Path) -> None:
        self.project = Project(path)
        self.cache = Cache(path)
        self._knowledge = KnowledgeReader(self.project)
        self._roster = Roster()
        self._pipeline = Pipeline([])
        self._loaded_models: dict[str, int | None] = {}
        self._followed: dict[Follower, Mark] = {}

    @property
    def pipeline(self) -> Pipeline:
        """Follows the project, as resources come and go."""
        resources = self._roster.resources(self.project.outside_systems())
        if set(resources) != set(self._pipeline.resources):
            self._pipeline = Pipeline(resources, self._prepare)
        return self._pipeline

    def close(self) -> None:
        self.project.close()
        self.cache.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def knowledge(self) -> Knowledge:
        return self._knowledge.read()

    def compute(self, pairs: Sequence[Pair], skip: Collection[str] = ()) -> list[Results]:
        """Fresh results, from the cache where possible."""
        results = self.cache.results(pairs)
        self._store([(pairs[at], results[at]) for at in self._update(pairs, results, skip)])
        return results

    def supposing(self, pairs: Sequence[Pair]) -> list[Results]:
        """Results for pairs with other decisions than they really have. Nothing is stored."""
        results = self.cache.results(pairs)
        self._update(pairs, results)
        return results

    def not_worth_waiting_for(self, quick: bool) -> set[str]:
        """What the sentence on view goes without, at first or while Numba compiles in a job."""
        unfitted = {name for name, model in self._models().items() if model is None}
        if quick:
            return {*self.pipeline.needing_analysis(), Encoder.info.name, *unfitted}
        return set() if _compiled().exists() else unfitted

    def feed_back(self, guesses: Guesses) -> None:
        """Every fit from now on learns from these too."""
        body = msgpack.encode(guesses)
        self.cache.store_artefact(_GUESSES, stamp(body), body)

    def learn(self, progress: Progress) -> list[str]:
        """Fits each learner whose model is missing or stale, and returns the causes of failure."""
        corpus = self._corpus_stamp()
        lessons = self.project.version(*get_args(LinkDecision)), self.cache.artefact_stamp(_GUESSES)
        guesses, failures = cache(self._guesses), []
        for learner in self.pipeline.resources:
            if not isinstance(learner, Learner):
                continue
            name = learner.info.name
            made_from = stamp(learner.info.version, self.project.corpus_version(), lessons)
            if self.cache.artefact_stamp(f"{name} {_LEARNT}") == made_from:
                continue
            batches = self._batches(self.project.sentence_ids(), "Reading the corpus", progress)
            try:
                model = learner.fit(map(guesses().laid_on, chain.from_iterable(batches)), progress)
            except (SangamError, MemoryError) as error:
                failures.append(f"{learner.info.title}: {error or 'there is too little memory'}")
            else:
                # Stamped by its content: a fit that changes nothing leaves the output fresh.
                self.cache.store_artefact(name, stamp(model), model)
                self.cache.store_artefact(f"{name} {_LEARNT}", made_from)
        if not failures:
            self.cache.store_artefact(_LEARNT, corpus)
            _compiled().touch()
        return failures

    def suggest_first(self, ids: SentenceIds, progress: Progress) -> None:
        """Gives pairs that have no suggestions the statistical links, until the full run comes."""
        model = next(each for each in self.pipeline.resources if isinstance(each, Statistical))
        self._prepare(model)
        name = Suggestions.info.name
        for pairs in self._batches(ids, "First suggestions", progress):
            groups, new = model.groups(pairs), []
            for pair, results, found in zip(pairs, self.cache.results(pairs), groups, strict=True):
                if name not in results.outputs:
                    results.outputs[name] = Output(found)
                    new.append((pair, results))
            self._store(new)
            _compiled().touch()

    def bootstrap(
        self, start_at: int | None = None, progress: Progress = silent, watch: Watch | None = None
    ) -> list[str]:
        """Brings every sentence up to date, from `start_at` on. Returns what went wrong, if any.

        `watch` is shown every batch with its results, even if none was stale.
        """
        self.knowledge()
        state = stamp(
            self._corpus_stamp(),
            self.project.version(*get_args(PairDecision)),
            self._knowledge.version(set(Input)),
            self.cache.artefact_stamp(_GUESSES),
        )
        if not watch and self.cache.artefact_stamp(_COMPLETE) == state:
            return []
        # Should this run be cut short, the cache is no longer as the last complete one left it.
        self.cache.store_artefact(_COMPLETE, 0)
        ids = self.project.sentence_ids()
        ids = np.roll(ids, -int(np.argmax(ids == start_at))) if len(ids) else ids
        new = ids[~np.isin(ids, self.cache.least_certain_first())]
        if len(new) > _SMALL_CORPUS:
            self.suggest_first(new, progress)
        else:
            for pairs in self._batches(new, "Indexing", progress):
                self.cache.index(pairs)
        problems = dict.fromkeys(self.learn(progress))
        for pairs in self._batches(ids, "Running the resources", progress):
            results = self.compute(pairs)
            errors = (output.error for each in results for output in each.outputs.values())
            problems.update(dict.fromkeys(filter(None, errors)))
            if watch:
                watch(pairs, results)
        if not problems:
            self.cache.store_artefact(_COMPLETE, state)
        return list(problems)

    def computed(
        self, stage: str, progress: Progress, ids: SentenceIds | None = None
    ) -> Iterator[tuple[Pair, Results]]:
        """The pairs with these ids, or all in corpus order, with fresh results.

        A large corpus is not fitted again for new decisions alone. The suggestions follow those
        anyway, and new models would leave every sentence stale: that is left to `bootstrap`.
        """
        every = self.project.sentence_ids()
        if (
            len(every) <= _SMALL_CORPUS
            or self.cache.artefact_stamp(_LEARNT) != self._corpus_stamp()
        ):
            self.learn(progress)
        for pairs in self._batches(every if ids is None else ids, stage, progress):
            yield from zip(pairs, self.compute(pairs), strict=True)

    def _corpus_stamp(self) -> int:
        return stamp(self.pipeline.version, self.project.corpus_version())

    def _models(self) -> dict[str, int | None]:
        """The stamp of each learner's model. Without one it goes by what is bundled."""
        names = [each.info.name for each in self.pipeline.resources if isinstance(each, Learner)]
        return {name: self.cache.artefact_stamp(name) for name in names}

    def _guesses(self) -> Guesses:
        if self.cache.artefact_stamp(_GUESSES) is None:
            return Guesses()
        return msgpack.decode(self.cache.artefact(_GUESSES), type=Guesses)

    def _update(
        self, pairs: Sequence[Pair], results: Sequence[Results], skip: Collection[str] = ()
    ) -> list[int]:
        pipeline, knowledge, models = self.pipeline, self.knowledge(), self._models()
        links = self.project.version(*get_args(LinkDecision))
        versions = {
            resource.info.name: stamp(
                models.get(resource.info.name),
                self._knowledge.version(resource.info.inputs),
                isinstance(resource, Follower) and links,
            )
            for resource in pipeline.resources
        }
        return pipeline.run(pairs, results, knowledge, versions, skip)

    def _store(self, computed: Sequence[tuple[Pair, Results]]) -> None:
        if computed:
            name = Suggestions.info.name
            self.cache.store(
                [(pair, each, certainty(pair, each.proposals(name))) for pair, each in computed]
            )

    def _batches(self, ids: SentenceIds, stage: str, progress: Progress) -> Iterator[list[Pair]]:
        done = 0
        for pairs in self.project.batches(ids):
            progress(stage, done, len(ids))
            yield pairs
            done += len(pairs)

    def _prepare(self, resource: Resource) -> None:
        """Gives a resource what it has not seen: a newer model, the latest decisions."""
        name = resource.info.name
        if isinstance(resource, Learner):
            made_from = self.cache.artefact_stamp(name)
            if self._loaded_models.get(name) != made_from:
                resource.load(self.cache.artefact(name))
                self._loaded_models[name] = made_from
        if isinstance(resource, Follower):
            ids, mark = self.project.history.sentences_touched(self._followed.get(resource))
            for pairs in self.project.batches(np.array(ids)):
                resource.follow(
                    list(map(evidence_of, pairs, self.cache.results(pairs), strict=True))
                )
            self._followed[resource] = mark
