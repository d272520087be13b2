"""A project with its cache and resources: what the commands and the window's workers run on."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Self, get_args

import numpy as np

from app.pipeline import Pipeline
from app.registry import make_resources
from models.alignment.standing import certainty
from models.corpus.decisions import (
    CorrectWord,
    Decision,
    LexiconChange,
    Note,
    PairDecision,
    RuleFileChange,
)
from models.corpus.pair import Pair
from models.errors import SangamError
from models.progress import Progress, silent
from models.resources.protocol import Input, Knowledge, Learner, Resource
from models.resources.results import Results, stamp
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.store.project import Project
from models.store.sqlite import SentenceIds

_COMPLETE = "complete"
# Up to this size the full pass ends so soon that a quick one first would gain nothing.
_SMALL_CORPUS = 1_000
_TEACHING = tuple(each for each in get_args(PairDecision) if each not in (Note, CorrectWord))


class Workspace:
    def __init__(self, path: Path, resources: Sequence[Resource] | None = None) -> None:
        self.project = Project(path)
        self.cache = Cache(path)
        self.pipeline = Pipeline(resources or make_resources(), self._load_model)
        self._learners = {
            each.info.name: each for each in self.pipeline.resources if isinstance(each, Learner)
        }
        self._loaded_models: dict[str, int | None] = {}
        self._knowledge = Knowledge()
        self._knowledge_versions: dict[Input, bytes] = {}

    def close(self) -> None:
        self.project.close()
        self.cache.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def knowledge(self) -> Knowledge:
        """Read again only where it has changed, so that resources may keep what they derive."""
        versions = {
            Input.LEXICON: self.project.version(LexiconChange),
            Input.RULES: self.project.version(RuleFileChange),
        }
        stale = {key for key in versions if versions[key] != self._knowledge_versions.get(key)}
        if stale:
            old = self._knowledge
            self._knowledge = Knowledge(
                lexicon=self.project.lexicon() if Input.LEXICON in stale else old.lexicon,
                rule_files=self.project.rule_files() if Input.RULES in stale else old.rule_files,
            )
            self._knowledge_versions = versions
        return self._knowledge

    def compute(self, pairs: Sequence[Pair], skip: Collection[str] = ()) -> list[Results]:
        """Fresh results, from the cache where possible. A learner with no model yet is left out."""
        knowledge = self.knowledge()
        models = {name: self.cache.artefact_stamp(name) for name in self._learners}
        versions = {
            each.info.name: stamp(
                models.get(each.info.name),
                [v for key, v in self._knowledge_versions.items() if key in each.info.inputs],
            )
            for each in self.pipeline.resources
        }
        results = self.cache.results(pairs)
        unfitted = [name for name, model in models.items() if model is None]
        changed = self.pipeline.run(pairs, results, knowledge, versions, [*skip, *unfitted])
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
        corpus = self.project.corpus_version(), self.project.version(*_TEACHING)
        failures = []
        for name, learner in self._learners.items():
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

    def bootstrap(self, progress: Progress = silent, start_at: int | None = None) -> list[str]:
        """Brings every sentence up to date, from `start_at` on. Returns what went wrong, if any."""
        state = stamp(
            self.pipeline.version,
            self.project.corpus_version(),
            self.project.version(*get_args(Decision)),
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

    def computed(self, stage: str, progress: Progress) -> Iterator[tuple[Pair, Results]]:
        """Every pair in corpus order with fresh results."""
        self.learn(progress)
        for pairs in self._batches(self.project.sentence_ids(), stage, progress):
            yield from zip(pairs, self.compute(pairs), strict=True)

    def _batches(self, ids: SentenceIds, stage: str, progress: Progress) -> Iterator[list[Pair]]:
        done = 0
        for pairs in self.project.batches(ids):
            progress(stage, done, len(ids))
            yield pairs
            done += len(pairs)

    def _load_model(self, resource: Resource) -> None:
        name = resource.info.name
        if name in self._learners:
            made_from = self.cache.artefact_stamp(name)
            if self._loaded_models.get(name) != made_from:
                self._learners[name].load(self.cache.artefact(name))
                self._loaded_models[name] = made_from
