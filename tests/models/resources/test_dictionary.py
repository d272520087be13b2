import pytest

from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis, Word
from models.corpus.pair import Pair, Sentence
from models.lexicon.entries import DictionaryFile, Entry
from models.resources.dictionary import Dictionary
from models.resources.protocol import Evidence, Knowledge
from models.text.tokens import WHITE_SPACE


def evidence(english, hindi):
    """English tokens are written `form/lemma/TAG`, then `/head/relation` where it matters."""
    fields = [token.split("/") for token in english.split()]
    words = tuple(
        Word(lemma, pos, "", int(tree[0]), tree[1]) if tree else Word(lemma, pos)
        for _, lemma, pos, *tree in fields
    )
    texts = " ".join(form for form, *_ in fields), hindi
    pair = Pair(1, *(Sentence.tokenized(text, WHITE_SPACE) for text in texts))
    return Evidence(pair, Analysis(words, HindiAnalyser().analyse([pair.hindi.forms])[0]))


def propose(english, hindi, *lexicon):
    return Dictionary().propose([evidence(english, hindi)], Knowledge(lexicon))[0].proposals


def summary(proposals):
    return [(each.english, each.hindi, each.meaning) for each in proposals]


def test_inflected_forms_match_on_both_sides():
    proposals = propose("The/the/DET boys/boy/NOUN went/go/VERB", "लड़के गए")
    assert summary(proposals) == [((1,), (0,), "लड़का"), ((2,), (1,), "जाना")]
    assert {each.origin for each in proposals} == {"dictionary"}


@pytest.mark.parametrize("token", ["rivers/rivers/NOUN", "rivers/river/VERB", "Rivers/Rivers/X"])
def test_a_wrong_lemma_or_tag_does_not_hide_the_word(token):
    assert summary(propose(token, "नदियों में")) == [((0,), (0,), "नदी")]


@pytest.mark.parametrize(
    ("hindi", "place"),
    [("उसने मदद नहीं की ।", (1, 3)), ("इससे मदद हुई", (1, 2)), ("मदद के लिए", (0,))],
)
def test_a_conjunct_verb_may_change_or_lose_its_light_verb(hindi, place):
    assert [each.hindi for each in propose("helped/help/VERB", hindi)] == [place]


def test_the_default_meaning_follows_the_tag_where_nothing_is_found():
    assert summary(propose("plays/play/VERB", "घर")) == [((0,), (), "खेलना")]
    assert summary(propose("plays/play/NOUN", "घर")) == [((0,), (), "खेल")]


def test_words_that_hindi_leaves_out_get_nothing():
    assert propose("the/the/DET will/will/AUX ././PUNCT", "वह वसीयत ।") == ()


def test_a_multi_word_entry_speaks_for_its_words():
    proposals = propose("because/because/ADP of/of/ADP rain/rain/NOUN", "बारिश की वजह से")
    assert summary(proposals) == [((0, 1), (1, 2, 3), "की वजह से"), ((2,), (0,), "बारिश")]


def test_the_place_beside_its_noun_comes_first_for_a_preposition():
    english = "in/in/ADP/1/case India/India/PROPN in/in/ADP/3/case schools/school/NOUN"
    proposals = propose(english, "स्कूलों में और फिर भारत में")
    assert [each.hindi for each in proposals if each.english == (0,)] == [(5,), (1,)]
    assert [each.hindi for each in proposals if each.english == (2,)] == [(1,), (5,)]


def test_a_contested_place_scores_lower():
    (alone,) = propose("river/river/NOUN", "नदी")
    first, second = propose("river/river/NOUN", "नदी और नदी")
    assert first.score + second.score == pytest.approx(alone.score, abs=0.01)


def test_the_linguists_entry_comes_first():
    entry = Entry("bank", "कूल")
    (found,) = propose("banks/bank/NOUN", "बैंक कूल पर है", entry)
    assert (found.hindi, found.meaning, found.origin) == ((1,), "कूल", "lexicon")
    (default,) = propose("banks/bank/NOUN", "घर", entry)
    assert (default.hindi, default.meaning, default.origin) == ((), "कूल", "lexicon")
    (bundled,) = propose("banks/bank/NOUN", "बैंक", entry)
    assert (bundled.hindi, bundled.origin) == ((0,), "dictionary")


def test_the_linguists_phrases_match_inflected_and_parted():
    term, verb = Entry("Neural network", "तंत्रिका जाल"), Entry("switch off", "बंद करना")
    english = "neural/neural/ADJ networks/network/NOUN"
    assert summary(propose(english, "तंत्रिका जालों में", term)) == [((0, 1), (0, 1), "तंत्रिका जाल")]
    assert summary(propose(english, "घर", term)) == [((0, 1), (), "तंत्रिका जाल")]
    english = "switched/switch/VERB it/it/PRON off/off/ADP/0/compound:prt"
    assert summary(propose(english, "इसे बंद किया", verb))[0] == ((0, 2), (1, 2), "बंद करना")


def test_an_edited_lexicon_takes_effect():
    dictionary, batch = Dictionary(), [evidence("qubit/qubit/NOUN", "क्यूबिट")]
    for lexicon, count in [((), 0), ((Entry("qubit", "क्यूबिट"),), 1), ((), 0)]:
        assert len(dictionary.propose(batch, Knowledge(lexicon))[0].proposals) == count


def test_an_empty_side():
    assert propose("", "नदी") == ()
    assert summary(propose("river/river/NOUN", "")) == [((0,), (), "नदी")]


def test_output_is_linear_in_a_repetitive_paragraph():
    assert len(propose("river/river/NOUN " * 500, "नदी " * 500)) <= 12 * 500


@pytest.mark.parametrize(("role", "origin"), [("domain", "domain"), ("default", "dictionary")])
def test_an_imported_dictionary_fills_gaps_and_a_domain_one_comes_first(role, origin):
    file = DictionaryFile("mine.txt", role, "river_noun\tnaxI\nzorb_noun\tgolA\n")
    pair = evidence("river/river/NOUN zorbs/zorb/NOUN", "नदी के गोले")
    proposals = Dictionary().propose([pair], Knowledge(dictionaries=(file,)))[0].proposals
    assert [(each.hindi, each.origin) for each in proposals] == [((0,), origin), ((2,), role)]
