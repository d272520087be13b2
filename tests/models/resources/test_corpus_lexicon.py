import pytest
from msgspec.structs import replace

from models.analysis.words import Analysis, Word
from models.corpus.pair import Annotation, Link
from models.progress import silent
from models.resources.corpus_lexicon import CorpusLexicon
from models.resources.protocol import Evidence, Knowledge, Output, Proposal
from tests.pairs import pair_of

LINK = Link((0,), (0, 1))
CONFIRMED, GUESSED = {"links": (LINK,)}, {"guessed": (LINK,)}
REJECTED = {"rejected": frozenset({(0, 1)})}


def proposed(*annotations, dictionary=()):
    taught = pair_of("Router failed", "मार्ग चयनक बिगड़ा")
    pairs = [replace(taught, annotation=Annotation(**each)) for each in annotations]
    lexicon = CorpusLexicon()
    lexicon.load(lexicon.fit(pairs, silent))
    evidence = Evidence(
        pair_of("new router", "नया मार्ग चयनक"),
        Analysis((Word("new", "ADJ"), Word("router", "NOUN")), ()),
        {"dictionary": Output(dictionary)},
    )
    (output,) = lexicon.propose([evidence], Knowledge())
    return [(each.english, each.hindi, each.origin) for each in output.proposals]


def test_one_confirmation_or_two_guesses_make_an_entry():
    assert proposed(CONFIRMED) == [((1,), (1, 2), "confirmed 1×")]
    assert proposed(GUESSED, GUESSED) == [((1,), (1, 2), "found 2×")]
    assert proposed(CONFIRMED, CONFIRMED, REJECTED) == [((1,), (1, 2), "confirmed 2×")]


@pytest.mark.parametrize(
    "annotations",
    [
        [GUESSED],
        [GUESSED] * 9 + [REJECTED],
        [GUESSED] * 9 + [{"corrections": ((LINK, "राउटर"),)}],
        [CONFIRMED | {"in_bulk": frozenset({LINK})}] * 9,
        [CONFIRMED | {"bad_pair": True}],
    ],
)
def test_what_makes_no_entry(annotations):
    assert proposed(*annotations) == []


def test_it_leaves_alone_the_words_that_the_dictionary_finds():
    assert proposed(CONFIRMED, dictionary=(Proposal((1,), (1,)),)) == []
