"""A project with its cache and resources: what the commands and the window's workers run on."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Self, get_args

import numpy as np

from app.knowledge import KnowledgeReader
from app.pipeline import Pipeline, evidence_of
from app.registry import Roster
from models.alignment.standing import certainty
from models.corpus.decisions import LinkDecision, PairDecision
from models.corpus.pair import Pair
from models.errors import SangamError
from models.progress import Progress, silent
from models.resources.protocol import Follower, Input, Knowledge, Learner, Resource
from models.resources.results import Results, stamp
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.store.history import Mark
from models.store.project import Project
from models.store.sqlite import SentenceIds

_COMPLETE = "complete"
# Up to this size the full pass ends so soon that a quick one first would gain nothing.
_SMALL_CORPUS = 1_000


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
        """Fresh results, from the cache where possible. A learner with no model yet is left out."""
        pipeline, knowledge = self.pipeline, self.knowledge()
        links = self.project.version(*get_args(LinkDecision))
        versions, skipped = {}, set(skip)
        for resource in pipeline.resources:
            name = resource.info.name
            model = self.cache.artefact_stamp(name) if isinstance(resource, Learner) else 0
            if model is None:
                skipped.add(name)
            versions[name] = stamp(
                model,
                self._knowledge.version(resource.info.inputs),
                isinstance(resource, Follower) and links,
            )
        results = self.cache.results(pairs)
        changed = pipeline.run(pairs, results, knowledge, versions, skipped)
        if changed:
            name = Suggestions.info.name
            self.cache.store(
                [
                    (pairs[at], results[at], certainty(pairs[at], results[at].proposals(name)))
                    for at in changed
                ]
            )
        return results

    def learn(self, progress: Progress) -> list[str]:
        """Fits each learner whose model is missing or stale, and returns the causes of failure."""
        corpus = self.project.corpus_version(), self.project.version(*get_args(LinkDecision))
        failures = []
        for learner in self.pipeline.resources:
            if not isinstance(learner, Learner):
                continue
            name = learner.info.name
            made_from = stamp(learner.info.version, corpus)
            if self.cache.artefact_stamp(name) == made_from:
                continue
            batches = self._batches(self.project.sentence_ids(), "Reading the corpus", progress)
            try:
                model = learner.fit((pair for batch in batches for pair in batch), progress)
            except (SangamError, MemoryError) as error:
                failures.append(f"{learner.info.title}: {error or 'there is too little memory'}")
            else:
                self.cache.store_artefact(name, made_from, model)
        return failures

    def bootstrap(self, start_at: int | None = None, progress: Progress = silent) -> list[str]:
        """Brings every sentence up to date, from `start_at` on. Returns what went wrong, if any."""
        self.knowledge()
        state = stamp(
            self.pipeline.version,
            self.project.corpus_version(),
            self.project.version(*get_args(PairDecision)),
            self._knowledge.version(set(Input)),
        )
        if self.cache.artefact_stamp(_COMPLETE) == state:
            return []
        ids = self.project.sentence_ids()
        ids = np.roll(ids, -int(np.argmax(ids == start_at))) if len(ids) else ids
        new = ids[~np.isin(ids, self.cache.least_certain_first())]
        slow = self.pipeline.needing_analysis()
        for pairs in self._batches(new, "Indexing", progress):
            self.cache.index(pairs)
        problems = dict.fromkeys(self.learn(progress))
        if len(new) > _SMALL_CORPUS:
            for pairs in self._batches(new, "First suggestions", progress):
                self.compute(pairs, slow)
        for pairs in self._batches(ids, "Running the resources", progress):
            for results in self.compute(pairs):
                problems.update(
                    {each.error: None for each in results.outputs.values() if each.error}
                )
        if not problems:
            self.cache.store_artefact(_COMPLETE, state)
        return list(problems)

    def computed(
        self, stage: str, progress: Progress, ids: SentenceIds | None = None
    ) -> Iterator[tuple[Pair, Results]]:
        """The pairs with these ids, or all in corpus order, with fresh results."""
        self.learn(progress)
        ids = self.project.sentence_ids() if ids is None else ids
        for pairs in self._batches(ids, stage, progress):
            yield from zip(pairs, self.compute(pairs), strict=True)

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
                resource.follow(list(map(evidence_of, pairs, self.cache.results(pairs))))
            self._followed[resource] = mark
