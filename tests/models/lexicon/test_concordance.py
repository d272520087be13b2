import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.corpus.pair import Language, Pair, Sentence
from models.lexicon.concordance.lines import Sighting, Stress
from models.lexicon.concordance.paradigms import forms_of, lemmas_meant
from models.lexicon.concordance.query import Expression, Phrase
from models.lexicon.concordance.tally import Order, bars, ordered, under
from models.resources.protocol import Output, Proposal
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.text.scripts import Script

ENGLISH, HINDI = Language


def line(number, english, hindi, keyword, linked=(), counterpart=None):
    sides = (
        Sentence.tokenized(t, it.tokenizer()) for t, it in ((english, ENGLISH), (hindi, HINDI))
    )
    output = Output((Proposal((keyword,), linked),) if linked else ())
    results = Results(0, outputs={Suggestions.info.name: output})
    phrase = counterpart and Phrase(counterpart, HINDI, by_lemma=True)
    return Sighting(Pair(number, *sides), results, ENGLISH).line(number, (keyword,), phrase)


@pytest.mark.parametrize(
    ("lemma", "language", "forms", "others"),
    [
        ("be", ENGLISH, "is were been being", "bed beer best"),
        ("stop", ENGLISH, "stops stopped stopping", ""),
        ("city", ENGLISH, "cities", "cited"),
        ("hop", ENGLISH, "hopping", "hoping"),
        ("coronavirus", ENGLISH, "coronaviruses", ""),
        ("जा", HINDI, "गया जाएगा जाकर", ""),
        ("लडका", HINDI, "लडके लडकों", "लडकियां"),
    ],
)
def test_the_forms_of_a_lemma(lemma, language, forms, others):
    found = forms_of(lemma, language)
    assert found >= set(forms.split())
    assert found.isdisjoint(others.split())


def test_a_dictionary_word_means_itself_and_an_infinitive_its_verb():
    assert lemmas_meant("building", ENGLISH) == {"building"}
    assert lemmas_meant("went", ENGLISH) == {"went", "go"}
    assert lemmas_meant("खाना", HINDI) == {"खाना", "खा"}


def test_the_chart_counts_inflected_forms_together_and_its_bars_filter():
    lines = [
        line(1, "a steep bank", "खड़ा तट", 2, (), "तट"),
        line(2, "the bank paid", "बैंक ने दिया", 1, (0, 1), "तट"),
        line(3, "on that bank", "उस किनारे पर", 2, (1, 2), "तट"),
        line(4, "a bank ahead", "आगे किनारा", 1, (1,), "तट"),
    ]
    chart = bars(lines, "तट")
    assert [(bar.translation, bar.count) for bar in chart] == [
        ("", 4),
        ("तट", 1),
        ("किनारा", 2),
        ("बैंक", 1),
        ("", 1),
    ]
    assert [len(under(bar.heading, lines)) for bar in chart] == [bar.count for bar in chart]
    assert [each.number for each in ordered(lines, Order.BEFORE)] == [4, 1, 3, 2]
    assert list(lines[2].other.pieces()) == [("उस ", None), ("किनारे पर", Stress.LINKED), ("", None)]


WORDS = st.lists(
    st.sampled_from(["ज़रूर", "\u095bरा", "हूँ", "COVID", "19", ",", "😀", "।"]), min_size=1
)


@given(WORDS, st.sampled_from(Script))
def test_an_expression_finds_each_token_in_any_script(words, script):
    sentence = Sentence.tokenized("  ".join(words), HINDI.tokenizer())
    assert Expression(r"\S+", script).places([sentence]) == [[(at,) for at in range(len(words))]]
