import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.correcting import correct_word, corrections_of, reset_pair, reset_word
from models.analysis.corrections import corrected
from models.analysis.words import Analysis, Word
from models.corpus.pair import Language, Pair, Sentence
from models.corpus.replay import replay
from models.errors import SangamError
from rules.dependency_tree import build_tree, top_down

ENGLISH = Language.ENGLISH
PARSED = Analysis(
    (
        Word("time", "NOUN", "", 1, "compound"),
        Word("fly", "NOUN", "", 2, "nsubj"),
        Word("like", "VERB", "", None, "root"),
        Word("arrow", "NOUN", "", 2, "obj"),
    ),
    (),
)
SPANS = ((0, 4), (5, 10), (11, 15), (16, 22))
PAIR = Pair(1, Sentence.of("Time flies like arrows", SPANS, (70, 50, 90, 60)), Sentence.of("", ()))


class Work:
    def __init__(self):
        self.decisions = []

    @property
    def pair(self):
        return replay(PAIR, self.decisions)

    @property
    def analysis(self):
        return corrected(PARSED, self.pair.annotation.words)

    def correct(self, at, **fields):
        wanted = replace(self.analysis.english[at], **fields)
        self.decisions += correct_word(self.pair, self.analysis, ENGLISH, at, wanted).values()

    def reset(self, at):
        self.decisions += reset_word(self.pair, PARSED, ENGLISH, at).values()

    def arcs(self):
        return [(word.head, word.relation) for word in self.analysis.english]


def test_corrections_add_up_and_can_be_reset():
    work = Work()
    work.correct(1, pos="VERB")
    work.correct(1, head=None)
    work.correct(2, head=3, relation="case")
    work.correct(3, relation="obl")
    assert work.analysis.english[1].pos == "VERB"
    assert work.arcs() == [(1, "compound"), (None, "root"), (3, "case"), (1, "obl")]
    work.decisions += reset_pair(work.pair)
    assert (work.analysis, corrections_of(work.pair, ENGLISH)) == (PARSED, {})


def test_a_reset_takes_back_what_made_way_but_not_its_other_corrections():
    work = Work()
    work.correct(1, lemma="flee")
    work.correct(2, head=1)
    assert work.arcs()[1:3] == [(None, "root"), (1, "dep")]
    work.reset(2)
    assert (work.arcs(), work.analysis.english[1].lemma) == (Work().arcs(), "flee")


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"lemma": ""}, "needs a lemma"), ({"head": 2}, "own head"), ({"relation": "obj"}, "root")],
)
def test_an_impossible_correction_is_refused(fields, message):
    with pytest.raises(SangamError, match=message):
        Work().correct(2, **fields)


@given(st.lists(st.tuples(st.integers(0, 3), st.none() | st.integers(0, 3)), max_size=8))
def test_the_sentence_stays_one_tree(steps):
    work = Work()
    for at, head in steps:
        work.reset(at) if head == at else work.correct(at, head=head)
        nodes = top_down(build_tree(PAIR.english.forms, work.analysis.english))
        assert [node.head is None for node in nodes] == [True, False, False, False]
        assert sorted(head is None for head, _ in work.arcs()) == [False, False, False, True]
        assert all((head is None) == (name == "root") for head, name in work.arcs())
