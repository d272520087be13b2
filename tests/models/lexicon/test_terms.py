import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis
from models.corpus.pair import Annotation, Link
from models.lexicon.terms import finding
from models.lexicon.terms.finding import TermFinder
from models.lexicon.terms.general import per_million
from models.lexicon.terms.renderings import Rendering
from models.lexicon.terms.topic import nearness
from models.lexicon.terms.translations import translations
from models.resources.protocol import Proposal
from tests.pairs import pair_of


def use(english, hindi, suggested, **annotation):
    """A pair whose suggestions are given by their words, as in `lung=फेफड़ों|disease=रोग`."""
    pair = pair_of(english, hindi)
    suggestions = []
    for link in filter(None, suggested.split("|")):
        sides = zip((pair.english, pair.hindi), link.split("="), strict=True)
        ends = [tuple(map(side.forms.index, words.split())) for side, words in sides]
        suggestions.append(Proposal(*ends))
    analysis = Analysis(
        EnglishAnalyser().analyse([pair.english.forms])[0],
        HindiAnalyser().analyse([pair.hindi.forms])[0],
    )
    return replace(pair, annotation=Annotation(**annotation)), analysis, suggestions


def vaccine(hindi, **annotation):
    return use("The vaccine is here.", f"{hindi} यहाँ है।", f"vaccine={hindi}", **annotation)


def found(*uses):
    finder = TermFinder()
    for each in uses:
        finder.add(*each)
    return {term.english: term for term in finder.terms()}


def entries(*uses):
    return {english: term.translation.hindi for english, term in found(*uses).items()}


@pytest.mark.parametrize(
    ("english", "hindi", "links", "entry"),
    [
        ("It is in the vaccines.", "यह टीकों में है।", "vaccines=टीकों में", ("vaccine", "टीका")),
        ("It is in the lungs.", "यह फेफड़ों में है।", "lungs=फेफड़ों", ("lung", "फेफड़ा")),
        ("It has receptors.", "इसमें रिसेप्टर्स हैं।", "receptors=रिसेप्टर्स", ("receptor", "रिसेप्टर")),
        ("They are matrices.", "ये मैट्रिक्स हैं।", "matrices=मैट्रिक्स", ("matrix", "मैट्रिक्स")),
        (
            "He died of a lung disease.",
            "वह फेफड़ों के रोग से मरा।",
            "lung=फेफड़ों|disease=रोग",
            ("lung disease", "फेफड़ों का रोग"),
        ),
        (
            "It is in the black holes.",
            "यह काले छिद्रों में है।",
            "black=काले|holes=छिद्रों",
            ("black hole", "काला छिद्र"),
        ),
        (
            "He has shortness of breath.",
            "उसे साँस की तकलीफ़ है।",
            "shortness=तकलीफ़|of=की|breath=साँस",
            ("shortness of breath", "साँस की तकलीफ़"),
        ),
        (
            "He fears hospitalization.",
            "वह अस्पताल में भर्ती से डरता है।",
            "hospitalization=अस्पताल",
            ("hospitalization", "अस्पताल में भर्ती"),
        ),
        ("They sneeze.", "वे छींकते हैं।", "sneeze=छींकते हैं", ("sneeze", "छींकना")),
        ("He has COVID-19.", "उसे कोविड-19 है।", "COVID-19=कोविड - 19", ("COVID-19", "कोविड-19")),
    ],
)
def test_both_sides_are_in_citation_form_and_parts_are_not_listed(english, hindi, links, entry):
    assert entries(*[use(english, hindi, links)] * 2) == dict([entry])


@pytest.mark.parametrize(
    ("english", "hindi", "links"),
    [
        ("He lives in Wuhan.", "वह वुहान में रहता है।", "Wuhan=वुहान"),
        ("It is the RNA.", "यह RNA है।", "RNA=RNA"),
        ("The vaccine is here.", "टीका यहाँ है।", ""),
        ("It is an antibody.", "यह रोग-प्रतिकारक है।", "antibody=प्रतिकारक"),
        ("He has a sore throat.", "गला उसका ख़राब है।", "sore=ख़राब|throat=गला"),
        ("", "", ""),
    ],
)
def test_names_and_words_without_a_whole_hindi_counterpart_give_nothing(english, hindi, links):
    assert found(*[use(english, hindi, links)] * 3) == {}


def test_the_word_peculiar_to_the_corpus_comes_first_and_a_common_one_not_at_all():
    filler = use("It is as it is, and so it was, and so it will be.", "ऐसा ही है।", "")
    words = use(
        "The water and the enzyme take time.",
        "पानी और एंजाइम समय लेते हैं।",
        "water=पानी|enzyme=एंजाइम|time=समय",
    )
    assert list(found(*[words] * 3, *[filler] * 30)) == ["enzyme", "water"]
    assert per_million("time") > per_million("water") > per_million("water time") > 0


def test_a_word_on_the_subject_is_nearer_than_one_off_it():
    *_, on, off = nearness(["virus", "infection", "vaccine", "disease", "influenza", "towel"])
    assert on > off + 0.1


def test_rivals_are_counted():
    term = found(*[vaccine("टीका")] * 3, *[vaccine("वैक्सीन")] * 2, vaccine("दवा"))["vaccine"]
    assert (term.count, term.translation.hindi, term.translation.count) == (6, "टीका", 3)
    assert [(each.hindi, each.count) for each in term.rivals] == [("वैक्सीन", 2)]


@pytest.mark.parametrize(
    ("one", "other", "rivals"),
    [
        ("कोरोनावायरस", "कोरोना वाइरस", False),
        ("इन्फ़्लुएंज़ा", "इंफ्लूएंजा", False),
        ("गले की खराश", "गला खराश", False),
        ("एंटीबॉडी", "एंटीबॉडीज़", False),
        ("एआई", "एआइ", False),
        ("श्वसन तंत्र", "तंत्र", False),
        ("छाती में दर्द", "छाती का दर्द", False),
        ("पुनःसंयोजन", "पुनर्संयोजन", False),
        ("श्वसन तंत्र", "श्वसन मार्ग", True),
        ("रोग", "बीमारी", True),
        ("आरएनए", "RNA", True),
    ],
)
def test_spellings_and_inflections_are_no_rivals(one, other, rivals):
    counts = {Rendering(one, True, False): 3, Rendering(other, True, False): 2}
    assert [each.hindi for each in translations(counts, 5, ())] == [one, *[other] * rivals]


def test_a_noun_is_not_given_the_adjective_that_it_becomes_before_another():
    before = use(
        "It is a chemistry exam.", "यह रासायनिक परीक्षा है।", "chemistry=रासायनिक|exam=परीक्षा"
    )
    alone = use("It is chemistry.", "यह रसायन है।", "chemistry=रसायन")
    assert entries(*[before] * 3, *[alone] * 2)["chemistry"] == "रसायन"


def test_english_spellings_are_one_term():
    forms = "health care", "health care", "health-care", "healthcare"
    terms = found(*(use(f"We need {each}.", "इलाज चाहिए।", f"{each}=इलाज") for each in forms))
    assert terms["health care"].translation.count == 4


LINK = Link((1,), (0,))


def test_one_decision_outranks_many_suggestions():
    term = found(*[vaccine("वैक्सीन")] * 9, vaccine("टीका", links=(LINK,)))["vaccine"]
    assert (term.translation.hindi, term.translation.confirmed) == ("टीका", 1)
    assert [each.hindi for each in term.rivals] == ["वैक्सीन"]


def test_a_link_accepted_unseen_counts_as_a_suggestion():
    unseen = vaccine("टीका", links=(LINK,), in_bulk=frozenset([LINK]))
    assert entries(*[vaccine("वैक्सीन")] * 2, unseen) == {"vaccine": "वैक्सीन"}


@pytest.mark.parametrize(
    "annotation",
    [
        {"bad_pair": True, "links": (LINK,)},
        {"corrections": ((LINK, "टीका"),)},
        {"rejected": frozenset([(1, 0)])},
    ],
)
def test_nothing_comes_from_what_the_linguist_has_ruled_out(annotation):
    term = found(*[vaccine("टीका")] * 2, *[vaccine("दवा", **annotation)] * 3)["vaccine"]
    assert (term.translation.hindi, term.rivals) == ("टीका", ())


@given(
    st.lists(st.sampled_from("of lung Virus s us 19 - RNAs hands wet İ ß-x é 's .".split())),
    st.lists(st.sampled_from("के वाले हुए रोग फेफड़ों - करने 19 ् RNA में ्स ।".split())),
    st.data(),
)
def test_any_links_give_entries_with_two_sides(english, hindi, data):
    pair, analysis, _ = use(" ".join(english), " ".join(hindi), "")
    places = [st.sets(st.sampled_from(range(len(s.forms)))) for s in (pair.english, pair.hindi)]
    groups = data.draw(st.lists(st.tuples(*places))) if english and hindi else []
    suggestions = [Proposal(tuple(sorted(e)), tuple(sorted(h))) for e, h in groups]
    for term in found(*[(pair, analysis, suggestions)] * 2).values():
        assert term.english.strip() and not term.translation.hindi.isascii()
        assert term.translation.count <= term.count


def test_in_a_vast_corpus_only_what_occurred_once_is_forgotten(monkeypatch):
    monkeypatch.setattr(finding, "_USES_KEPT", 1)
    vaccine = use("It is in the vaccines.", "यह टीकों में है।", "vaccines=टीकों में")
    lung = use("It is in the lungs.", "यह फेफड़ों में है।", "lungs=फेफड़ों")
    terms = found(vaccine, vaccine, lung, vaccine, lung, lung)
    assert {english: term.count for english, term in terms.items()} == {"vaccine": 3, "lung": 2}
