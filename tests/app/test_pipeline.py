from msgspec.structs import replace

from app.pipeline import Pipeline
from models.corpus import decisions as d
from models.corpus.replay import replay
from models.resources.anchors import Anchors
from models.resources.identical import Identical
from models.resources.protocol import Knowledge, Output, Proposal, ResourceInfo
from models.resources.results import Results
from tests.pairs import pair_of


class FirstWords:
    """A whole resource: it pairs the two first words, and trips over an empty side."""

    info = ResourceInfo(name="first", title="First", description="", csv_label="First")

    def __init__(self):
        self.seen = 0

    def propose(self, batch, knowledge):
        self.seen += len(batch)
        return [Output((Proposal((0,), (0,), meaning=each.pair.hindi.forms[0]),)) for each in batch]


def pipeline_with(resource):
    return Pipeline([Anchors([resource.info, Identical.info]), resource, Identical()])


def anchors(results):
    return [(each.english, each.hindi) for each in results.proposals("anchors")]


def test_a_new_resource_runs_before_the_anchors_and_votes_in_them():
    results = [Results(0)]
    pipeline_with(FirstWords()).run([pair_of("Ram 5", "राम ५")], results, Knowledge(), {})
    assert anchors(results[0]) == [((0,), (0,)), ((1,), (1,))]


def test_only_what_is_stale_runs_again():
    resource, pair, results = FirstWords(), pair_of("Ram 5", "राम ५"), [Results(0)]
    pipeline = pipeline_with(resource)
    assert pipeline.run([pair], results, Knowledge(), {}) == [0]
    assert pipeline.run([pair], results, Knowledge(), {}) == []
    pipeline.run([replay(pair, [d.Reject((0,), (0,))])], results, Knowledge(), {})
    assert (resource.seen, anchors(results[0])) == (1, [((1,), (1,))])
    resource.info = replace(resource.info, version=2)
    pipeline.run([pair], results, Knowledge(), {})
    assert resource.seen == 2


def test_a_failure_stays_in_its_own_column_and_sentence():
    pairs, results = [pair_of("5", ""), pair_of("Ram 5", "राम ५")], [Results(0), Results(0)]
    pipeline = pipeline_with(FirstWords())
    pipeline.run(pairs, results, Knowledge(), {})
    assert results[0].outputs["first"].error.startswith("First failed: IndexError")
    assert results[0].outputs["identical"] == Output()
    assert len(anchors(results[1])) == 2
    assert pipeline.run(pairs, results, Knowledge(), {}) == [0]
