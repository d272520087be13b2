"""A project with its cache and resources: what the commands and the window's workers run on."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Self, get_args

import numpy as np
from msgspec import msgpack

from app.chain_reader import MODEL, ChainReader
from app.corpus_run import SMALL_CORPUS, VAST_CORPUS, CorpusRun, Watch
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
from models.progress import Progress, reported, silent
from models.resources.antecedents import Antecedents
from models.resources.encoder import Encoder
from models.resources.protocol import Follower, Input, Knowledge, Learner, Output, Resource
from models.resources.results import Results, stamp
from models.resources.statistical import Statistical
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.store.history import Mark
from models.store.project import Project
from models.store.sqlite import SentenceIds
from rules.antecedents import are_tested

_GUESSES, _LEARNT = "guesses", "learnt"


def _compiled() -> Path:
    """A file that exists once this version's kernels have run, and so are compiled."""
    return cache_folder() / f"compiled-{version}"


class Workspace:
    def __init__(self, path: Path) -> None:
        self.project = Project(path)
        self.cache = Cache(path)
        self._knowledge = KnowledgeReader(self.project)
        self.chains = ChainReader(self.project, self.cache)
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

    def compute(
        self, pairs: Sequence[Pair], skip: Collection[str] = (), *, in_context: bool = False
    ) -> list[Results]:
        """Fresh results, from the cache where possible.

        The antecedents are among them only `in_context`, or while a rule tests them.
        """
        results = self.cache.results(pairs)
        changed = self._update(pairs, results, skip, in_context)
        self._store([(pairs[at], results[at]) for at in changed])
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
        # The antecedents' column transliterates too.
        return set() if _compiled().exists() or not unfitted else {*unfitted, Antecedents.info.name}

    def feed_back(self, guesses: Guesses) -> None:
        """Every fit from now on learns from these too."""
        body = msgpack.encode(guesses)
        self.cache.store_artefact(_GUESSES, stamp(body), body)

    def learn(self, progress: Progress) -> list[str]:
        """Fits each learner whose model is missing or stale, and returns the causes of failure."""
        corpus, every = self._corpus_stamp(), self.project.sentence_ids()
        lessons = self.project.version(*get_args(LinkDecision)), self.cache.artefact_stamp(_GUESSES)
        guesses, failures = cache(self._guesses), []
        for learner in self.pipeline.resources:
            if not isinstance(learner, Learner):
                continue
            name = learner.info.name
            made_from = stamp(learner.info.version, self.project.corpus_version(), lessons)
            if self.cache.artefact_stamp(f"{name} {_LEARNT}") == made_from:
                continue
            ids = every
            if learner.info.supervised:
                decided, _ = self.project.history.sentences_touched(None)
                ids = every[np.isin(every, [*decided, *guesses().packed])]
            batches = self.batches(ids, "Reading the corpus", progress)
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
            self.cache.store_artefact(self._fitted_size(), len(every))
            _compiled().touch()
        return failures

    def learn_if_needed(self, progress: Progress) -> None:
        """A large corpus is not fitted again for new decisions alone.

        The suggestions follow those anyway, and new models would leave every sentence stale.
        """
        size = len(self.project.sentence_ids())
        same_corpus = self.cache.artefact_stamp(_LEARNT) == self._corpus_stamp()
        if size <= SMALL_CORPUS or not (same_corpus or self._old_models_will_do(size)):
            self.learn(progress)

    def suggest_first(self, ids: SentenceIds) -> None:
        """Gives pairs that have no suggestions the statistical links, until the full run comes."""
        model = self.pipeline.resource(Statistical)
        self._prepare(model)
        name, pairs, new = Suggestions.info.name, self.project.pairs(ids.tolist()), []
        groups = model.groups(pairs)
        for pair, results, found in zip(pairs, self.cache.results(pairs), groups, strict=True):
            if name not in results.outputs:
                results.outputs[name] = Output(found)
                new.append((pair, results))
        self._store(new)
        _compiled().touch()

    def bootstrap(
        self, progress: Progress = silent, *, refit: bool = True, watch: Watch | None = None
    ) -> list[str]:
        """Brings every sentence up to date, from the linguist's place on. Returns what went wrong.

        Without `refit`, a vast corpus keeps the models that it has.
        `watch` is shown every batch with its results, even if none was stale.
        """
        every = self.project.sentence_ids()
        run = CorpusRun(self, every, progress)
        run.make_searchable()
        keeping = not refit and self._old_models_will_do(len(every))
        problems = [] if keeping else self.learn(progress)
        problems += run.show_all(self._state(), watch) if watch else run.catch_up(self._state())
        return list(dict.fromkeys(problems))

    def computed(
        self,
        stage: str,
        progress: Progress,
        ids: SentenceIds | None = None,
        *,
        in_context: bool = False,
    ) -> Iterator[tuple[Pair, Results]]:
        """The pairs with these ids, or all in corpus order, with fresh results."""
        self.learn_if_needed(progress)
        ids = self.project.sentence_ids() if ids is None else ids
        if len(ids) > SMALL_CORPUS:
            CorpusRun(self, ids, progress).get_ahead()
        for pairs in self.batches(ids, stage, progress):
            yield from zip(pairs, self.compute(pairs, in_context=in_context), strict=True)

    def never_run(self, ids: SentenceIds) -> SentenceIds:
        """Those that may still lack an analysis or suggestions."""
        return CorpusRun(self, ids, silent).unfilled.left()

    def _state(self) -> int:
        """Stamps all that the results of the whole corpus follow from."""
        knowledge = self.knowledge()
        return stamp(
            self._corpus_stamp(),
            self.project.version(*get_args(PairDecision)),
            self._knowledge.version(set(Input)),
            self._models(),
            are_tested(knowledge) and self.cache.artefact_stamp(MODEL),
        )

    def _fitted_size(self) -> str:
        learners = [each.info for each in self.pipeline.resources if isinstance(each, Learner)]
        return f"size {stamp([(info.name, info.version) for info in learners])}"

    def _old_models_will_do(self, size: int) -> bool:
        """A vast corpus takes minutes to fit, so it waits until it has changed by a tenth."""
        fitted = self.cache.artefact_stamp(self._fitted_size()) or 0
        return size > VAST_CORPUS and abs(size - fitted) < size / 10

    def _corpus_stamp(self) -> int:
        return stamp(self.pipeline.version, self.project.corpus_version())

    def _models(self) -> dict[str, int | None]:
        """The stamp of each learner's model. Without one it goes by what is bundled."""
        names = [each.info.name for each in self.pipeline.resources if isinstance(each, Learner)]
        return {name: self.cache.artefact_stamp(name) for name in names}

    def _guesses(self) -> Guesses:
        return self.cache.unpacked(_GUESSES, Guesses) or Guesses()

    def _update(
        self,
        pairs: Sequence[Pair],
        results: Sequence[Results],
        skip: Collection[str] = (),
        in_context: bool = False,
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
        context = self.chains.contexts if in_context or are_tested(knowledge) else None
        return pipeline.run(pairs, results, knowledge, versions, skip, context)

    def _store(self, computed: Sequence[tuple[Pair, Results]]) -> None:
        if computed:
            name = Suggestions.info.name
            self.cache.store(
                [(pair, each, certainty(pair, each.proposals(name))) for pair, each in computed]
            )

    def batches(self, ids: SentenceIds, stage: str, progress: Progress) -> Iterator[list[Pair]]:
        return reported(self.project.batches(ids), stage, len(ids), progress)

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
