"""The labelled pairs as the combiner may meet them: in any corpus, with any resources."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from labelled_pairs import LabelledPair
from msgspec import Struct
from msgspec.structs import replace
from open_data import corpus_rows

from app.pipeline import Pipeline, evidence_of
from app.registry import Roster
from models.alignment.feedback import sure_links
from models.corpus.document import Document
from models.corpus.pair import Annotation, Link, Pair
from models.encoder.location import is_installed
from models.errors import SangamError
from models.progress import silent
from models.resources.protocol import Evidence, Input, Knowledge, Learner, ResourceInfo
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.text.tokens import ENGLISH, HINDI
from rules.anchor_layer import AnchorLayer
from rules.gloss_resource import Gloss

UNLABELLED_SHARE = 5
"""Unlabelled pairs for each labelled one."""
USUAL_LENGTHS = range(5, 46)
RUN = 5
UNUSED = (Suggestions.info.name, Gloss.info.name)
CLITICS = ("'", "’", "'s", "’s", "n't", "n’t", "'re", "'ve", "'ll", "'d", "'m")


class Corpus(NamedTuple):
    """A project in which the pairs lie."""

    size: int
    """The number of pairs that the learners see."""
    foreign: bool = False
    """Whether others tokenized it."""
    under_way: bool = False
    """Whether a round has been run and a third of the pairs decided. It cannot come first."""


class Case(Struct):
    evidence: Evidence
    links: list[Link]


class Condition(Struct):
    """Every pair, in order, with what these resources made of it."""

    name: str
    voters: list[ResourceInfo]
    needing_analysis: set[str]
    cases: list[Case]


def unlabelled(data: Path, labelled: Sequence[LabelledPair]) -> list[LabelledPair]:
    """More pairs from the same corpora, none sharing a run of words with another or with these."""
    seen = {run for pair in labelled for run in _runs(pair.english)}
    chosen = []
    for corpus, count in sorted(Counter(pair.corpus for pair in labelled).items()):
        found = []
        for text in _shuffled_rows(data, [corpus]):
            english, hindi = ENGLISH.words(text[0]), HINDI.words(text[1])
            fits = len(english) in USUAL_LENGTHS and len(hindi) in USUAL_LENGTHS
            if fits and seen.isdisjoint(_runs(english)):
                seen.update(_runs(english))
                found.append(LabelledPair(corpus, "", english, hindi, []))
        chosen += found[: UNLABELLED_SHARE * count]
    random.Random(0).shuffle(chosen)
    return chosen


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    return [tuple(words[at : at + RUN]) for at in range(max(len(words) - RUN + 1, 1))]


def _shuffled_rows(data: Path, corpora: Iterable[str]) -> list[list[str]]:
    rows = [row[1:] for corpus in sorted(corpora) for row in corpus_rows(data, corpus)]
    random.Random(0).shuffle(rows)
    return rows


def conditions(
    data: Path, labelled: Sequence[LabelledPair], corpora: Iterable[Corpus]
) -> Iterator[Condition]:
    """Two for each corpus: without the encoder, then with it."""
    if not is_installed():
        raise SangamError("The combiner learns with the encoder too: run `sangam encoder install`.")
    roster, knowledge = Roster(), Knowledge()
    background = _shuffled_rows(data, {each.corpus for each in labelled})
    known: dict[tuple[str, ...], Results] = {}
    for version, (size, foreign, under_way) in enumerate(corpora):
        texts = [retokenized(each) if foreign else each for each in labelled]
        pairs, links = _as_pairs(texts), [[Link(*g) for g in text.groups] for text in texts]
        results = [known.setdefault((*each.english, *each.hindi), Results(0)) for each in texts]
        english, hindi = zip(*background[:size], strict=True)
        others = list(Document("", english, hindi, hindi).pairs())
        worked = list(map(_after_a_round, pairs, results, strict=True)) if under_way else pairs
        done = list(map(finished, pairs, links, strict=True))
        cases: dict[bool, list[Case]] = {False: [], True: []}
        step = -(-len(pairs) // 3) if under_way else size
        for start in range(0, len(pairs), step):
            part = slice(start, start + step)
            corpus = [*pairs[part], *others]
            if under_way:
                rest = (done[start + step :] + done[:start])[:step]
                ids = {pair.id for pair in rest}
                corpus = [*rest, *(pair for pair in worked if pair.id not in ids)]
            learners = [each for each in roster.resources() if isinstance(each, Learner)]
            for learner in learners:
                learner.load(learner.fit(corpus[:size], silent))
            versions = {learner.info.name: version for learner in learners}
            for encoder, found in cases.items():
                pipeline = Pipeline(roster.resources(encoder=encoder))
                names = {each.info.name for each in pipeline.resources}
                own = [_only(names, each) for each in results[part]]
                pipeline.run(pairs[part], own, knowledge, versions, UNUSED)
                for kept, made in zip(results[part], own, strict=True):
                    kept.analysis = made.analysis
                    kept.outputs |= made.outputs
                    kept.stamps |= made.stamps
                found += map(
                    Case, map(evidence_of, pairs[part], own, strict=True), links[part], strict=True
                )
        for encoder, found in cases.items():
            infos = [each.info for each in roster.resources(encoder=encoder)]
            yield Condition(
                f"{size:,} pairs{', under way' * under_way}{', encoder' * encoder}",
                [info for info in infos if info.vote],
                {info.name for info in infos if Input.ANALYSIS in info.inputs},
                found,
            )


def finished(pair: Pair, links: Sequence[Link]) -> Pair:
    """As a linguist would leave it."""
    linked = {at for link in links for at in link.english}
    spare = [Link((at,), ()) for at in range(len(pair.english.forms)) if at not in linked]
    return replace(pair, annotation=Annotation((*links, *spare)))


def _after_a_round(pair: Pair, results: Results) -> Pair:
    """The anchor layer stands in for the suggestions, whose model is yet to be trained."""
    outputs = results.outputs | {Suggestions.info.name: results.outputs[AnchorLayer.info.name]}
    guessed = tuple(sure_links(pair, replace(results, outputs=outputs)))
    return replace(pair, annotation=Annotation(guessed=guessed))


def _as_pairs(labelled: Sequence[LabelledPair]) -> list[Pair]:
    english = [" ".join(each.english) for each in labelled]
    hindi = [" ".join(each.hindi) for each in labelled]
    return list(Document("", english, hindi, hindi, tokenized=True).pairs())


def _only(names: set[str], results: Results) -> Results:
    outputs = {name: output for name, output in results.outputs.items() if name in names}
    stamps = {k: v for k, v in results.stamps.items() if k in names or k not in results.outputs}
    return replace(results, outputs=outputs, stamps=stamps)


def retokenized(pair: LabelledPair) -> LabelledPair:
    """As many corpora come tokenized: hyphens apart, and clitics left on their word."""
    forms: list[str] = []
    places = []
    for form in pair.english:
        if forms and form in CLITICS and (len(form) > 1 or forms[-1].endswith("s")):
            forms[-1] += form
            places.append([len(forms) - 1])
        else:
            parts = form.replace("-", " - ").split() if all(form.split("-")) else [form]
            places.append(list(range(len(forms), len(forms) + len(parts))))
            forms += parts
    groups: list[tuple[set[int], set[int]]] = []
    for english, hindi in pair.groups:
        new = [place for at in english for place in places[at]]
        words = [at for at in new if forms[at] != "-"]
        hindi_words = [at for at in hindi if pair.hindi[at] != "-"]
        if len(english) == 1 and len(words) == len(hindi_words) > 1:
            sides = (new, hindi) if len(new) == len(hindi) else (words, hindi_words)
            groups += [({i}, {j}) for i, j in zip(*sides, strict=True)]
            continue
        joined = [group for group in groups if not group[0].isdisjoint(new)]
        groups = [group for group in groups if group not in joined]
        groups.append(
            (set(new).union(*(g[0] for g in joined)), set(hindi).union(*(g[1] for g in joined)))
        )
    return replace(
        pair, english=forms, groups=[(tuple(sorted(i)), tuple(sorted(j))) for i, j in groups]
    )
