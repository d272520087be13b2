"""Runs the resources over a batch of pairs, recomputing only what is stale."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from graphlib import TopologicalSorter

from models.analysis.corrections import corrected
from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analyser, Analysis
from models.corpus.pair import Pair
from models.errors import SangamError
from models.resources.protocol import Evidence, Input, Knowledge, Output, Resource
from models.resources.results import Results, stamp

_log = logging.getLogger(__name__)
_ANALYSIS = "analysis"


class Pipeline:
    def __init__(
        self, resources: Sequence[Resource], prepare: Callable[[Resource], None] = lambda _: None
    ) -> None:
        """`prepare` is called before a resource proposes, as to load its fitted model."""
        self._prepare = prepare
        self._english: Analyser = EnglishAnalyser()
        self._hindi: Analyser = HindiAnalyser()
        by_name = {resource.info.name: resource for resource in resources}
        voters = [name for name, resource in by_name.items() if resource.info.vote]
        self._upstream = {
            name: [*each.info.reads, *(voters if Input.VOTERS in each.info.inputs else ())]
            for name, each in by_name.items()
        }
        self.resources = [by_name[n] for n in TopologicalSorter(self._upstream).static_order()]

    @cached_property
    def version(self) -> int:
        infos = [(each.info.name, each.info.version, each.info.vote) for each in self.resources]
        return stamp(self._english.version, self._hindi.version, infos)

    def needing_analysis(self) -> set[str]:
        return {each.info.name for each in self.resources if Input.ANALYSIS in each.info.inputs}

    def run(
        self,
        pairs: Sequence[Pair],
        results: Sequence[Results],
        knowledge: Knowledge,
        versions: Mapping[str, int],
        skip: Collection[str] = (),
    ) -> list[int]:
        """Updates `results` in place and says which of them changed.

        `versions` stamps, for each resource, what it has from beyond the pair: its model and its
        part of the knowledge. A skipped resource keeps whatever output it had.
        """
        changed = set()
        if self.needing_analysis().difference(skip):
            changed.update(self.analyse(pairs, results))
        for resource in self.resources:
            name = resource.info.name
            if name in skip:
                continue
            stamps = [
                self._stamp(resource, versions.get(name, 0), pair, each)
                for pair, each in zip(pairs, results, strict=True)
            ]
            stale = [at for at, each in enumerate(results) if each.stamps.get(name) != stamps[at]]
            batch = [
                Evidence(pairs[at], results[at].analysis or Analysis((), ()), results[at].outputs)
                for at in stale
            ]
            for at, output in zip(stale, self._propose(resource, batch, knowledge), strict=True):
                if isinstance(output, str):
                    # A failure is never fresh: its cause may be gone next time.
                    output, stamps[at] = Output(error=output), 0
                results[at].outputs[name] = output
                results[at].stamps[name] = stamps[at]
            changed.update(stale)
        return sorted(changed)

    def analyse(self, pairs: Sequence[Pair], results: Sequence[Results]) -> list[int]:
        versions = self._english.version, self._hindi.version
        stamps = [stamp(versions, pair.annotation.words) for pair in pairs]
        stale = [at for at, each in enumerate(results) if each.stamps.get(_ANALYSIS) != stamps[at]]
        if stale:
            english = self._english.analyse([pairs[at].english.forms for at in stale])
            hindi = self._hindi.analyse([pairs[at].hindi.forms for at in stale])
            for at, *sides in zip(stale, english, hindi, strict=True):
                results[at].analysis = corrected(Analysis(*sides), pairs[at].annotation.words)
                results[at].stamps[_ANALYSIS] = stamps[at]
        return stale

    def _stamp(self, resource: Resource, version: int, pair: Pair, results: Results) -> int:
        """Upstream output counts by its content, so a rerun that changes nothing stops there."""
        info = resource.info
        return stamp(
            info.version,
            version,
            results.stamps.get(_ANALYSIS) if Input.ANALYSIS in info.inputs else None,
            pair.annotation if Input.DECISIONS in info.inputs else None,
            [results.outputs.get(name) for name in self._upstream[info.name]],
        )

    def _propose(
        self, resource: Resource, batch: Sequence[Evidence], knowledge: Knowledge
    ) -> Sequence[Output | str]:
        """Outputs or, for the pairs on which the resource fails, the cause."""
        if not batch:
            return []
        try:
            self._prepare(resource)
            return resource.propose(batch, knowledge)
        except SangamError as error:
            return [str(error)] * len(batch)
        except Exception as error:
            if len(batch) > 1:
                # One odd sentence must not cost the others their output.
                return [self._propose(resource, [each], knowledge)[0] for each in batch]
            _log.debug("%s failed", resource.info.name, exc_info=True)
            return [f"{resource.info.title} failed: {error!r}"]
