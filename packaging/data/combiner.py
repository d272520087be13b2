"""Trains the combiner on the model-labelled pairs, in a few minutes.

    python packaging/data/combiner.py DATA

The labelled pairs are few, and the networks err half as often with the encoder as without it. So
a first model labels more pairs with the encoder's help, and the bundled one learns from these too.

It needs the encoder installed, and the `training` group of dependencies. Run it again whenever a
resource or an analyser changes much, and raise the version of the suggestions.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from combiner_conditions import Case, Condition, Corpus, conditions, finished, unlabelled
from combiner_fitting import Examples, fit_logistic, fit_network
from labelled_pairs import labelled_pairs
from msgspec.structs import replace

from models.alignment.combiner.arrays import Floats
from models.alignment.combiner.cascade import Cascade
from models.alignment.combiner.clues import ANCHOR_LAYER, ANCHORS, KNOWN, Clues
from models.alignment.combiner.grouping import Chances, Groups
from models.alignment.combiner.lattice import Lattice
from models.alignment.combiner.memory import Memory
from models.alignment.combiner.network import MODEL, Model, Network
from models.alignment.combiner.sides import Side, Vocabulary
from models.alignment.scoring import score
from models.corpus.pair import Annotation, Language, Link
from models.resources.anchors import Anchors
from models.resources.protocol import NO_ANALYSIS, Evidence, Knowledge, Output, ResourceInfo
from models.text.keys import lookup_key

CORPORA = (
    Corpus(30),
    Corpus(260, foreign=True),
    Corpus(4_000, foreign=True),
    Corpus(20_000),
    Corpus(650, under_way=True),
)
OTHER_CORPORA = (Corpus(260, foreign=True), Corpus(4_000))
# For each stage: the widths of its hidden layers, its passes over the cells, its weight decay.
TEACHER = ((32, 16, 2, 0.05), (64, 32, 4, 0.5))
STAGES = ((32, 16, 2, 0.05), (80, 32, 5, 0.3))
HELD_OUT = 7
"""Every seventh pair is kept from the networks, to measure them and to fit the confidence."""
LEAST_COUNT = 12
BATCH = 24
RECURRING = 0.35
"""The share of the batches whose rare words were met before, and the share of those words."""


class Batch:
    """Pairs on their way through the stages, with a table of their true links."""

    def __init__(
        self,
        cases: Sequence[Case],
        voters: Sequence[ResourceInfo],
        memory: Memory,
        vocabularies: dict[Language, Vocabulary],
    ) -> None:
        evidence = [case.evidence for case in cases]
        self.lattice = lattice = Lattice(evidence)
        self.cascade = Cascade(Clues(lattice, voters, memory.recall(evidence)), vocabularies)
        self.links = {
            Link(tuple(i + row for i in link.english), tuple(j + column for j in link.hindi))
            for case, row, column in zip(
                cases, lattice.english.starts.tolist(), lattice.hindi.starts.tolist(), strict=True
            )
            for link in case.links
        }
        self.truth = lattice.table()
        for at, case in enumerate(cases):
            for link in case.links:
                lattice.block(self.truth, at)[np.ix_(link.english, link.hindi)] = 1

    def examples(self) -> Examples:
        cascade = self.cascade
        return Examples(cascade.inputs(), self.truth[cascade.cells.places], cascade.chances)

    def groups(self) -> Groups:
        words = (side.traits["word"] for side in (self.lattice.english, self.lattice.hindi))
        return Groups(Chances(*self.cascade.cells[:2], self.cascade.chances), *words)


def vocabulary(cases: Sequence[Case], language: Language) -> Vocabulary:
    side = Side([case.evidence for case in cases], language)
    common = {
        trait: sorted(value for value, count in Counter(values).items() if count >= LEAST_COUNT)
        for trait, values in side.traits.items()
    }
    return {trait: {v: at for at, v in enumerate(values, 1)} for trait, values in common.items()}


def impaired(
    cases: Sequence[Case], condition: Condition, chance: random.Random
) -> tuple[list[Case], list[ResourceInfo]]:
    """Sometimes with no analysis, or with resources missing or passing for unknown ones."""
    voters, draw = condition.voters, chance.random()
    if draw < 0.55:
        return list(cases), voters
    analysed = draw > 0.7
    missing = {voter.name for voter in voters if chance.random() < (0.25 if analysed else 0.05)}
    missing |= {ANCHOR_LAYER} if analysed else condition.needing_analysis
    disguised = [v for v in voters if v.name in missing & {*KNOWN} and chance.random() < 0.5]
    strangers = {
        v.name: replace(v, name=f"other {v.name}", vote=0.5) for v in disguised if analysed
    }
    changed = []
    for case in cases:
        old = case.evidence
        outputs = {name: output for name, output in old.outputs.items() if name not in missing}
        evidence = Evidence(old.pair, old.analysis if analysed else NO_ANALYSIS, outputs)
        [outputs[ANCHORS]] = Anchors(voters).propose([evidence], Knowledge())
        outputs |= {v.name: Output(old.outputs[name].proposals) for name, v in strangers.items()}
        changed.append(Case(evidence, case.links))
    return changed, [*voters, *strangers.values()]


def drawn(
    condition: Condition,
    numbers: Sequence[int],
    vocabularies: dict[Language, Vocabulary],
    chance: random.Random,
) -> Iterator[Batch]:
    """The pairs in batches, of which some have a memory of other pairs."""
    cases = [condition.cases[at] for at in chance.sample(numbers, len(numbers))]
    for start in range(0, len(cases), BATCH):
        others = cases[:start] + cases[start + BATCH :]
        memory = Memory()
        for case in others[: chance.choice([0, 0, 0, 10, 80, len(others)])]:
            memory.learn(replace(case.evidence, pair=finished(case.evidence.pair, case.links)))
        own = cases[start : start + BATCH]
        if chance.random() < RECURRING:
            for case in own:
                memory.learn(with_terms_confirmed(case, vocabularies[Language.ENGLISH], chance))
        yield Batch(*impaired(own, condition, chance), memory, vocabularies)


def with_terms_confirmed(case: Case, english: Vocabulary, chance: random.Random) -> Evidence:
    """A project's rare words recur, and the labelled pairs' do not: each stands in for its like."""
    pair = case.evidence.pair
    rare = [lookup_key(form) not in english["word"] for form in pair.english.forms]
    terms = [link for link in case.links if any(rare[at] for at in link.english)]
    confirmed = tuple(link for link in terms if chance.random() < RECURRING)
    return replace(case.evidence, pair=replace(pair, annotation=Annotation(confirmed)))


def error_rate(batch: Batch) -> float:
    found = [Link(tuple(i), tuple(j)) for i, j in batch.groups().members]
    cells = ([[cell for link in each for cell in link.cells()]] for each in (found, batch.links))
    return score(*cells).error_rate


def fit_stages(
    shapes: Sequence[tuple[int, int, int, float]],
    labelled: Sequence[Batch],
    guessed: Sequence[Batch],
    held_out: dict[str, Batch],
) -> list[Network]:
    stages = []
    for number, (*widths, passes, decay) in enumerate(shapes, 1):
        examples = (map(Batch.examples, batches) for batches in (labelled, guessed))
        stages.append(fit_network(*examples, widths, passes, decay))
        for batch in (*labelled, *guessed, *held_out.values()):
            batch.cascade.run(stages[-1:])
        rates = "; ".join(f"{name} {error_rate(each):.3f}" for name, each in held_out.items())
        print(f"  Error rate on the pairs held out, after stage {number}: {rates}", flush=True)
    return stages


def guesses(
    teacher: Sequence[Network],
    builtin: Condition,
    with_encoder: Condition,
    vocabularies: dict[Language, Vocabulary],
    chance: random.Random,
) -> Iterator[Batch]:
    """Pairs without the encoder, labelled by what the teacher makes of them with it."""
    for start in range(0, len(builtin.cases), BATCH):
        part = slice(start, start + BATCH)
        seen = Batch(with_encoder.cases[part], with_encoder.voters, Memory(), vocabularies)
        seen.cascade.run(teacher)
        batch = Batch(*impaired(builtin.cases[part], builtin, chance), Memory(), vocabularies)
        batch.truth = seen.cascade.table()
        yield batch


def fit_confidence(batches: Iterable[Batch]) -> Floats:
    measures, right = [], []
    for batch in batches:
        groups = batch.groups()
        measures.append(groups.measures())
        right += [Link(tuple(i), tuple(j)) in batch.links for i, j in groups.members]
    return fit_logistic(np.concatenate(measures), np.array(right))


def train(labelled: Sequence[Condition], others: Sequence[Sequence[Condition]]) -> Model:
    """`others` are unlabelled pairs, each lot without and with the encoder."""
    chance = random.Random(0)
    taught = [at for at in range(len(labelled[0].cases)) if at % HELD_OUT]
    vocabularies = {side: vocabulary(labelled[0].cases, side) for side in Language}

    def training() -> list[Batch]:
        return [batch for each in labelled for batch in drawn(each, taught, vocabularies, chance)]

    def held_out() -> dict[str, Batch]:
        return {
            each.name: Batch(each.cases[::HELD_OUT], each.voters, Memory(), vocabularies)
            for each in labelled
        }

    print("On the labelled pairs", flush=True)
    teacher = fit_stages(TEACHER, training(), [], held_out())
    guessed = [batch for lot in others for batch in guesses(teacher, *lot, vocabularies, chance)]
    print("With the unlabelled pairs too", flush=True)
    measured = held_out()
    stages = fit_stages(STAGES, training(), guessed, measured)
    return Model(vocabularies, stages, fit_confidence(measured.values()))


def gathered(data: Path) -> tuple[list[Condition], list[list[Condition]]]:
    """What the resources make of the labelled pairs, and of the others."""
    pairs = list(labelled_pairs(data))
    labelled = list(conditions(data, [pair for pair in pairs if pair.split == "train"], CORPORA))
    spare = unlabelled(data, pairs)
    others = [
        list(conditions(data, spare[at :: len(OTHER_CORPORA)], [corpus]))
        for at, corpus in enumerate(OTHER_CORPORA)
    ]
    return labelled, others


if __name__ == "__main__":
    train(*gathered(Path(sys.argv[1]))).save(MODEL)
