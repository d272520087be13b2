import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.analysis.words import Word
from models.corpus.pair import Link
from models.lexicon.entries import Entry
from models.resources.protocol import Knowledge
from models.translation.protocol import LONGEST, Example, Phrase, Source
from models.translation.statistical.decoder import Batch, Decoder
from models.translation.statistical.fallbacks import Fallbacks
from models.translation.statistical.features import UNTUNED, Feature
from models.translation.statistical.model import Model, load
from models.translation.statistical.search import noise
from models.translation.statistical.state import MODEL
from tests.models.translation.statistical.corpus import UNSEEN, example, source


def translate(translator, *words, knowledge=Knowledge()):  # noqa: B008
    (translation,) = translator.translate([source(*words)], knowledge)
    return translation


def test_a_new_sentence_gets_the_words_the_order_and_the_ne_of_the_corpus(translator):
    translation = translate(translator, *UNSEEN)
    assert " ".join(translation.hindi) == "गीता ने ख़त नगर में मोल लिया ।"
    assert {phrase.origin for phrase in translation.phrases} == {"phrase table"}


@pytest.mark.parametrize(
    ("thing", "hindi", "origin"),
    [
        ("water", "पानी", "dictionary"),
        ("zorbing", "ज़ोरबिंग", "transliteration"),
        ("3.75", "3.75", "copied"),
        ("fruit-house", "फल भवन", "part by part"),
    ],
)
def test_an_unknown_word_falls_back(translator, thing, hindi, origin):
    phrases = translate(translator, "Ram", "saw", thing, "city").phrases
    (phrase,) = (it for it in phrases if 3 in it.english)
    assert (" ".join(phrase.hindi), phrase.origin) == (hindi, origin)


def test_an_accepted_entry_outranks_the_dictionary_with_no_retraining(translator):
    knowledge = Knowledge(lexicon=(Entry("water", "नीर", "NOUN"),))
    phrases = translate(translator, "Ram", "saw", "water", "city", knowledge=knowledge).phrases
    assert Phrase((3,), ("नीर",), "lexicon") in phrases
    assert "नीर" not in translate(translator, "Ram", "saw", "water", "city").hindi


@st.composite
def any_source(draw):
    """The trees have cycles and several roots."""
    size = draw(st.integers(1, 12))
    forms = st.sampled_from("the Ram saw book in , . ||| <s> _object_ राम 3.5 - x-y 's not".split())
    words = st.builds(
        Word,
        st.sampled_from(["see", "book", "", "have"]),
        st.sampled_from(["NOUN", "VERB", "PROPN", "AUX", "PUNCT"]),
        st.sampled_from(["", "Tense=Past|VerbForm=Fin"]),
        st.none() | st.integers(0, size - 1),
        st.sampled_from(["nsubj", "obj", "ccomp", "case", "aux", "cop", "punct", "flat", "conj"]),
    )
    return Source(
        *(tuple(draw(st.lists(it, min_size=size, max_size=size))) for it in (forms, words))
    )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(any_source())
def test_the_phrases_cover_each_word_once_whatever_the_tree(translator, english):
    (translation,) = translator.translate([english], Knowledge())
    covered = sorted(at for phrase in translation.phrases for at in phrase.english)
    assert covered == list(range(len(english.english)))
    assert translation.hindi == tuple(word for it in translation.phrases for word in it.hindi)


def test_the_longest_sentence_and_its_neighbours_in_a_batch_do_not_disturb_each_other(translator):
    words = [Word("book", "NOUN", "", at - 1 if at else None, "obj") for at in range(LONGEST)]
    long, short = Source(("book",) * LONGEST, tuple(words)), source(*UNSEEN)
    first, second = translator.translate([long, short], Knowledge())
    assert first.hindi.count("ग्रंथ") == LONGEST
    assert second == translate(translator, *UNSEEN)


@pytest.mark.usefixtures("translator")
def test_the_search_finds_its_best_path_by_the_features_that_tuning_is_given(folder):
    decoder = Decoder(load(folder / MODEL, Model))
    fallbacks = Fallbacks(Knowledge(), decoder.usual_translation)
    batch = Batch(decoder, [source("Ram", "saw", "water", "garden")], fallbacks)
    (paths,) = batch.search(UNTUNED, noise(200, 1))
    scores = paths.features @ UNTUNED
    assert len(set(scores.tolist())) > 5
    assert scores[0] == pytest.approx(scores.max())
    restless = UNTUNED.copy()
    restless[Feature.JUMPS] = 20
    (paths,) = batch.search(restless, noise(1, 1))
    assert paths.features[0, Feature.JUMPS] > 2
    assert np.isfinite(paths.features).all()


def test_a_pair_is_linked_by_the_table(translator):
    pair = example(*UNSEEN)
    (reading,) = translator.read([replace(pair, links=())])
    assert [Link(it.english, it.hindi) for it in reading.links] == sorted(pair.links)


def test_a_pair_with_nothing_in_the_table_gets_no_links(translator):
    strange = Example(("zebra",), (Word("zebra", "NOUN"),), hindi=("ज़ेबरा",))
    assert translator.read([strange])[0].links == ()


@pytest.mark.usefixtures("translator")
def test_checkpoints_are_listed_without_numba(folder):
    script = (
        "import sys, pathlib; from models.translation.statistical.system import StatisticalSystem;"
        "assert StatisticalSystem().checkpoints(pathlib.Path(sys.argv[1]));"
        "sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, folder], check=True)
