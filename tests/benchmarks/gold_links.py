"""The pairs whose links are known, and the real pipeline's results for them."""

from typing import NamedTuple

from app.pipeline import Pipeline
from models.corpus.document import Document
from models.corpus.pair import Link
from models.progress import silent
from models.resources.protocol import Knowledge, Learner
from models.resources.results import Results
from models.text.files import read_lines
from tests.benchmarks.builders import builder
from tests.benchmarks.statistical_alignment import cells


class Gold(NamedTuple):
    """A corpus, and the groups of its first pairs."""

    name: str
    document: Document
    links: list[list[Link]]

    def cells(self):
        return [{cell for link in links for cell in link.cells()} for links in self.links]

    def pairs(self):
        return [pair for pair, _ in zip(self.document.pairs(), self.links, strict=False)]


def groups(linked):
    """The connected parts of a set of cells."""
    found = []
    for i, j in sorted(linked):
        joined = [group for group in found if i in group[0] or j in group[1]]
        found = [group for group in found if group not in joined]
        found.append(({i}.union(*(g[0] for g in joined)), {j}.union(*(g[1] for g in joined))))
    return sorted(Link(tuple(sorted(english)), tuple(sorted(hindi))) for english, hindi in found)


def wpt05(data):
    folder = data / "eval/wpt05"
    english, hindi = (
        read_lines(folder / f"dev.{side}") + read_lines(folder / f"corpus.{side}")
        for side in ("en", "hi")
    )
    links = [groups(cells(line)) for line in read_lines(folder / "dev.links")]
    return Gold("WPT05 dev", Document("", english, hindi, hindi, tokenized=True), links)


def labelled_test(data):
    """The test split, in a corpus that also has the training split's sentences."""
    labelled = builder("labelled_pairs").labelled_pairs(data)
    pairs = sorted(labelled, key=lambda pair: pair.split != "test")
    english = [" ".join(pair.english) for pair in pairs]
    hindi = [" ".join(pair.hindi) for pair in pairs]
    links = [sorted(Link(*group) for group in p.groups) for p in pairs if p.split == "test"]
    return Gold("Model-labelled test", Document("", english, hindi, hindi, tokenized=True), links)


def fit(resources, document):
    for resource in resources:
        if isinstance(resource, Learner):
            resource.load(resource.fit(document.pairs(), silent))


def computed(resources, pairs, skip=()):
    results = [Results(0) for _ in pairs]
    Pipeline(resources).run(pairs, results, Knowledge(), {}, skip)
    return results
