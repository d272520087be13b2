"""Runs the resources over a batch of pairs, recomputing only what is stale."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, partial
from graphlib import TopologicalSorter

from app.log import unexpected
from models.analysis.corrections import corrected
from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analyser, Analysis
from models.chains.values import Context
from models.corpus.pair import Language, Pair
from models.errors import SangamError
from models.resources.protocol import NO_ANALYSIS, Evidence, Input, Knowledge, Output, Resource
from models.resources.results import ANALYSIS, Results, stamp

_logged: set[tuple[str, type]] = set()
# The stamp of a failure, whose cause may be gone next time.
_NEVER_FRESH = 0

ContextReader = Callable[[Sequence[Pair]], Sequence[Context]]


class Pipeline:
    def __init__(
        self, resources: Sequence[Resource], prepare: Callable[[Resource], None] = lambda _: None
    ) -> None:
        """`prepare` is called before a resource proposes, as to load its fitted model."""
        self._prepare = prepare
        self._analysers: dict[Language, Analyser] = {
            Language.ENGLISH: EnglishAnalyser(),
            Language.HINDI: HindiAnalyser(),
        }
        self._analysis_failure = ""
        by_name = {resource.info.name: resource for resource in resources}
        voters = [name for name, resource in by_name.items() if resource.info.vote]
        self._upstream = {
            name: [
                *(read for read in each.info.reads if read in by_name),
                *(voters if Input.VOTERS in each.info.inputs else ()),
            ]
            for name, each in by_name.items()
        }
        self.resources = [by_name[n] for n in TopologicalSorter(self._upstream).static_order()]

    @cached_property
    def version(self) -> int:
        infos = [(each.info.name, each.info.version, each.info.vote) for each in self.resources]
        return stamp([analyser.version for analyser in self._analysers.values()], infos)

    def resource[Wanted](self, kind: type[Wanted]) -> Wanted:
        return next(each for each in self.resources if isinstance(each, kind))

    def needing_analysis(self) -> set[str]:
        return {each.info.name for each in self.resources if Input.ANALYSIS in each.info.inputs}

    def not_leading_to(self, wanted: str) -> set[str]:
        """The resources that can be skipped when only this one's output counts."""
        needed = {wanted}
        for resource in reversed(self.resources):
            if resource.info.name in needed:
                needed.update(self._upstream[resource.info.name])
        return self._upstream.keys() - needed

    def run(
        self,
        pairs: Sequence[Pair],
        results: Sequence[Results],
        knowledge: Knowledge,
        versions: Mapping[str, int],
        skip: Collection[str] = (),
        read_context: ContextReader | None = None,
    ) -> list[int]:
        """Updates `results` in place and says which of them changed.

        `versions` stamps, for each resource, what it has from beyond the pair: its model and its
        part of the knowledge. A skipped resource keeps whatever output it had. With no
        `read_context`, those that need the context are skipped.
        """
        changed = set()
        if self.needing_analysis().difference(skip):
            changed.update(self.analyse(pairs, results))
        for resource in self.resources:
            name = resource.info.name
            if name in skip:
                continue
            contexts: Sequence[Context | str | None] = [None] * len(pairs)
            if Input.CONTEXT in resource.info.inputs:
                if read_context is None:
                    continue
                contexts = _guarded(resource.info.title, read_context, pairs)
            stamps = [
                self._stamp(resource, versions.get(name, 0), *each)
                for each in zip(pairs, results, contexts, strict=True)
            ]
            stale = [at for at, each in enumerate(results) if each.stamps.get(name) != stamps[at]]
            outputs = _guarded(
                resource.info.title,
                partial(self._propose, resource, knowledge),
                [(evidence_of(pairs[at], results[at]), contexts[at]) for at in stale],
            )
            for at, output in zip(stale, outputs, strict=True):
                if isinstance(output, str):
                    output, stamps[at] = Output(error=output), _NEVER_FRESH
                results[at].outputs[name] = output
                results[at].stamps[name] = stamps[at]
            changed.update(stale)
        return sorted(changed)

    def analyse(self, pairs: Sequence[Pair], results: Sequence[Results]) -> list[int]:
        versions = [analyser.version for analyser in self._analysers.values()]
        stamps = [
            stamp(versions, made.words, made.imported_words, made.imported_facts)
            for made in (pair.annotation for pair in pairs)
        ]
        stale = [at for at, each in enumerate(results) if each.stamps.get(ANALYSIS) != stamps[at]]
        analyses = _guarded("The analysis", self._analyses, [pairs[at] for at in stale])
        for at, analysis in zip(stale, analyses, strict=True):
            if isinstance(analysis, str):
                results[at].analysis, results[at].stamps[ANALYSIS] = None, _NEVER_FRESH
                self._analysis_failure = analysis
            else:
                results[at].analysis, results[at].stamps[ANALYSIS] = analysis, stamps[at]
        return stale

    def _analyses(self, pairs: Sequence[Pair]) -> list[Analysis]:
        sides = []
        for language, analyser in self._analysers.items():
            imported = [pair.annotation.imported_words.get(language) for pair in pairs]
            own = [
                pair.side(language).forms
                for pair, words in zip(pairs, imported, strict=True)
                if not words
            ]
            analysed = iter(analyser.analyse(own) if own else ())
            sides.append([words or next(analysed) for words in imported])
        return [
            corrected(Analysis(english, hindi), pair.annotation.words)
            for pair, english, hindi in zip(pairs, *sides, strict=True)
        ]

    def _stamp(
        self, resource: Resource, version: int, pair: Pair, results: Results, context: object
    ) -> int:
        """Upstream output and context count by content, so a rerun that changes nothing stops."""
        info = resource.info
        return stamp(
            info.version,
            version,
            results.stamps.get(ANALYSIS) if info.inputs & {Input.ANALYSIS, Input.VOTERS} else None,
            pair.annotation if Input.DECISIONS in info.inputs else None,
            [results.outputs.get(name) for name in self._upstream[info.name]],
            context,
        )

    def _propose(
        self,
        resource: Resource,
        knowledge: Knowledge,
        given: Sequence[tuple[Evidence, Context | str | None]],
    ) -> list[Output]:
        """In the place of a context may stand the reason that there is none."""
        batch = []
        for evidence, context in given:
            if isinstance(context, str):
                raise SangamError(context)
            evidence.context = context
            batch.append(evidence)
        if Input.ANALYSIS in resource.info.inputs and any(e.analysis is NO_ANALYSIS for e in batch):
            raise RuntimeError(self._analysis_failure)
        self._prepare(resource)
        return resource.propose(batch, knowledge)


def evidence_of(pair: Pair, results: Results) -> Evidence:
    return Evidence(pair, results.analysis or NO_ANALYSIS, results.outputs)


def _guarded[In, Out](
    title: str, run: Callable[[Sequence[In]], Sequence[Out]], batch: Sequence[In]
) -> Sequence[Out | str]:
    """What `run` gives or, for the items on which it fails, the cause."""
    try:
        return run(batch) if batch else []
    except SangamError as error:
        return [str(error)] * len(batch)
    except Exception as error:
        if len(batch) > 1:
            # One odd sentence must not cost the others their output.
            return [_guarded(title, run, [each])[0] for each in batch]
        if (title, type(error)) not in _logged:
            _logged.add((title, type(error)))
            unexpected(error)
        return [f"{title} failed: {error!r}"]
