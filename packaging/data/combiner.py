"""Trains the combiner on the model-labelled pairs, in a few minutes.

    python packaging/data/combiner.py DATA

It needs the encoder installed, and JAX and Optax. Run it again whenever a resource or an analyser
changes much, and raise the version of the suggestions.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from combiner_conditions import Case, Condition, conditions
from combiner_fitting import fit_logistic, fit_network
from labelled_pairs import labelled_pairs
from msgspec.structs import replace

from models.alignment.combiner.cascade import Cascade
from models.alignment.combiner.clues import ANCHOR_LAYER, ANCHORS, KNOWN, Clues
from models.alignment.combiner.grouping import Chances, Groups
from models.alignment.combiner.lattice import Lattice
from models.alignment.combiner.memory import Memory
from models.alignment.combiner.network import MODEL, Model
from models.alignment.combiner.sides import Side, Vocabulary
from models.alignment.scoring import score
from models.corpus.pair import Annotation, Language, Link
from models.resources.anchors import Anchors
from models.resources.protocol import NO_ANALYSIS, Evidence, Knowledge, Output, ResourceInfo

# For each stage: the widths of its hidden layers, and its passes over the cells.
STAGES = ((32, 16, 2), (64, 32, 2), (64, 32, 1))
HELD_OUT = 7
"""Every seventh pair is kept from the networks, to measure them and to fit the confidence."""
LEAST_COUNT = 12
BATCH = 24
ROUNDS = 2
"""How often each condition is drawn, with other resources missing and another memory."""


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

    def groups(self) -> Groups:
        return Groups(Chances(*self.cascade.cells[:2], self.cascade.chances))


def vocabulary(cases: Sequence[Case], language: Language) -> Vocabulary:
    side = Side([case.evidence for case in cases], language)
    common = {
        trait: sorted(value for value, count in Counter(values).items() if count >= LEAST_COUNT)
        for trait, values in side.traits.items()
    }
    return {trait: {v: at for at, v in enumerate(values, 1)} for trait, values in common.items()}


def finished(case: Case) -> Evidence:
    """The pair as a linguist would leave it."""
    pair = case.evidence.pair
    linked = {at for link in case.links for at in link.english}
    spare = [Link((at,), ()) for at in range(len(pair.english.forms)) if at not in linked]
    return replace(case.evidence, pair=replace(pair, annotation=Annotation((*case.links, *spare))))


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
            memory.learn(finished(case))
        yield Batch(
            *impaired(cases[start : start + BATCH], condition, chance), memory, vocabularies
        )


def error_rate(batch: Batch) -> float:
    found = [Link(tuple(i), tuple(j)) for i, j in batch.groups().members]
    cells = ([[cell for link in each for cell in link.cells()]] for each in (found, batch.links))
    return score(*cells).error_rate


def train(gathered: Sequence[Condition]) -> Model:
    chance = random.Random(0)
    numbers = range(len(gathered[0].cases))
    taught = [at for at in numbers if at % HELD_OUT]
    vocabularies = {side: vocabulary(gathered[0].cases, side) for side in Language}
    training = [
        batch
        for condition in [*gathered] * ROUNDS
        for batch in drawn(condition, taught, vocabularies, chance)
    ]
    held_out = {
        each.name: Batch(each.cases[::HELD_OUT], each.voters, Memory(), vocabularies)
        for each in gathered
    }
    stages = []
    for number, (*widths, passes) in enumerate(STAGES, 1):
        examples = (
            (batch.cascade.inputs(), batch.truth[batch.cascade.cells.places], batch.cascade.chances)
            for batch in training
        )
        stages.append(fit_network(examples, widths, passes))
        for batch in (*training, *held_out.values()):
            batch.cascade.run(stages[-1:])
        rates = "; ".join(f"{name} {error_rate(each):.3f}" for name, each in held_out.items())
        print(f"Error rate after stage {number}, on the pairs held out: {rates}", flush=True)

    measures, right = [], []
    for batch in held_out.values():
        groups = batch.groups()
        measures.append(groups.measures())
        right += [Link(tuple(i), tuple(j)) in batch.links for i, j in groups.members]
    return Model(vocabularies, stages, fit_logistic(np.concatenate(measures), np.array(right)))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    labelled = [pair for pair in labelled_pairs(folder) if pair.split == "train"]
    train(list(conditions(folder, labelled))).save(MODEL)
