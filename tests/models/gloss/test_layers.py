import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.analysis.words import Word
from models.corpus.pair import Sentence
from models.gloss.cases import Marker
from models.gloss.choice import Choice, Dictionaries
from models.gloss.edits import GlossEdit, Layer, edits_in_force
from models.gloss.layers import Piece, edited_choices, gloss
from tests.models.gloss.sentences import hindi, parse

BANK = (
    "Boys:boy/NOUN.pl/2/nsubj/लड़का sat:sit/VERB.past/0/root/बैठना on/ADP/5/case/पर "
    "the/DET/5/det/वह bank/NOUN/2/obl/किनारा of/ADP/7/case/का rivers:river/NOUN.pl/5/nmod/नदी "
    "./PUNCT/2/punct"
)


@pytest.mark.parametrize(
    ("helpers", "form", "expected"),
    [
        ("", "reads/VERB.pres", "वह पत्र पढ़ती है"),
        ("", "read/VERB.past", "उसने पत्र पढ़ा"),
        ("will/AUX.pres/aux", "read/VERB.inf", "वह पत्र पढ़ेगी"),
        ("was:be/AUX.past/aux", "reading/VERB.ing", "वह पत्र पढ़ रही थी"),
        ("has:have/AUX.pres/aux", "read/VERB.en", "उसने पत्र पढ़ा है"),
        ("can/AUX.pres/aux", "read/VERB.inf", "वह पत्र पढ़ सकती है"),
        ("should/AUX.pres/aux", "read/VERB.inf", "उसे पत्र पढ़ना चाहिए"),
        ("did:do/AUX.past/aux not/PART/advmod", "read/VERB.inf", "उसने पत्र नहीं पढ़ा"),
    ],
)
def test_tense_aspect_and_mood(helpers, form, expected):
    verb = len(helpers.split()) + 2
    before = [f"/{verb}/".join(it.rsplit("/", 1)) + "/नहीं" for it in helpers.split()]
    tokens = [f"She/PRON.f/{verb}/nsubj/वह", *before, f"{form}/0/root/पढ़ना"]
    assert hindi(" ".join([*tokens, f"letter/NOUN/{verb}/obj/पत्र"])) == expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (BANK, "लड़के नदियों के किनारे पर बैठे।"),
        (
            "I/PRON/2/nsubj/मैं gave/VERB.past/0/root/देना him/PRON/2/iobj/उसे "
            "new/ADJ/5/amod/नया books/NOUN.pl/2/obj/किताब",
            "मैंने उसे नई किताबें दीं",
        ),
        (
            "Ram/PROPN/3/nmod:poss/राम 's/PART/1/case sister/NOUN/5/nsubj/बहन "
            "is:be/AUX.pres/5/cop/है good/ADJ/0/root/अच्छा",
            "राम की बहन अच्छी है",
        ),
        (
            "Work/NOUN/3/nsubj:pass/काम was:be/AUX.past/3/aux:pass/था done/VERB.en/0/root/कर "
            "by/ADP/5/case/द्वारा us/PRON/3/obl/हमें",
            "काम हमारे द्वारा किया गया था",
        ),
        (
            "Go/VERB.imp/0/root/जाना with/ADP/3/case/के_साथ Ram/PROPN/1/obl/राम "
            "and/CCONJ/5/cc/और Sita/PROPN/3/conj/सीता",
            "राम और सीता के साथ जाएं",
        ),
        (
            "He/PRON/2/nsubj/वह said/VERB.past/0/root/कहना we/PRON/4/nsubj/हम "
            "want/VERB.pres/2/ccomp/चाहना to/PART/6/mark/के_लिए go/VERB.inf/4/xcomp/जाना",
            "उसने कहा कि हम जाना चाहते हैं",
        ),
        (
            "He/PRON/2/nsubj/वह said/VERB.past/0/root/कहना ,/PUNCT/5/punct/, "
            "we/PRON/5/nsubj/हम won/VERB.past/2/ccomp/जीतना",
            "उसने कहा, हम जीते",
        ),
        (
            "They/PRON/2/nsubj/वे protected/VERB.past/0/root/रक्षा_करना this/DET/4/det/यह "
            "village/NOUN/2/obj/गाँव",
            "उन्होंने इस गाँव की रक्षा की",
        ),
        (
            "I/PRON/2/nsubj/मैं have/VERB.pres/0/root/पास_होना goats/NOUN.pl/2/obj/बकरी",
            "मेरे पास बकरियाँ हैं",
        ),
    ],
)
def test_inflection_and_order(sentence, expected):
    assert hindi(sentence) == expected


def test_rules_give_postpositions():
    sentence = "I/PRON/2/nsubj/मैं got/VERB.past/0/root/मिल book/NOUN/2/obj/किताब"
    assert hindi(sentence, [Marker("kriyA_id-subject_viBakwi", 1, "को")]) == "मुझे किताब मिली"
    assert hindi(BANK, [Marker("id-H_vib_mng", 4, "तक")]) == "लड़के नदियों के किनारे तक बैठे।"


def test_each_group_names_its_english():
    assert gloss(*parse(BANK)).groups == [
        Piece((0,), "लड़के"),
        Piece((1,), "बैठे"),
        Piece((2, 3, 4), "किनारे पर"),
        Piece((5, 6), "नदियों के"),
        Piece((7,), "।"),
    ]


def test_post_edits_go_into_the_later_layers_and_outlast_the_machine():
    forms, words, choices = parse(BANK)
    english = Sentence("", (), tuple(range(10, 18)), tuple(forms))

    def after(*decisions):
        edits = edits_in_force(decisions, english)
        chosen = Dictionaries().choose(forms, words, choices, edited_choices(edits, words))
        return gloss(forms, words, chosen, (), edits).sentence.hindi

    word = GlossEdit(Layer.WORDS, (10,), "लड़की")
    group = GlossEdit(Layer.GROUPS, (12, 13, 14), "तीर पर")
    whole = GlossEdit(Layer.SENTENCE, (), "बच्चे बैठे।")
    assert after(word) == "लड़कियाँ नदियों के किनारे पर बैठीं।"
    assert after(word, group) == "लड़कियाँ नदियों के तीर पर बैठीं।"
    assert after(whole, word) == "बच्चे बैठे।"
    assert after(whole, GlossEdit(Layer.SENTENCE, (), None)) == hindi(BANK)
    assert after(GlossEdit(Layer.GROUPS, (14, 15, 16), "घाट")) == "लड़के घाट पर बैठे।"
    assert after(GlossEdit(Layer.GROUPS, (14, 99), "घाट")) == hindi(BANK)


RELATIONS = "nsubj obj iobj obl case mark cop aux conj amod flat ccomp xcomp punct nmod"
TOKENS = st.tuples(
    st.sampled_from(["to", "not", "the", ",", "'s", "going", "in", "front", "of"]),
    st.sampled_from(["NOUN", "VERB", "AUX", "PRON", "ADJ", "ADP"]),
    st.sampled_from(["", "Number=Plur", "VerbForm=Inf", "Tense=Past|VerbForm=Fin"]),
    st.none() | st.integers(0, 8),
    st.sampled_from(RELATIONS.split()),
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(TOKENS, max_size=9))
def test_any_analysis_puts_every_token_in_one_piece(tokens):
    forms = [token[0] for token in tokens]
    words = [
        Word(form, pos, features, head and head % len(tokens), relation)
        for form, pos, features, head, relation in tokens
    ]
    layers = gloss(forms, words, Dictionaries().choose(forms, words))
    assert sorted(at for it in layers.ordered for at in it.english) == list(range(len(forms)))


def test_a_tree_as_deep_as_the_longest_sentence():
    words = [Word("x", "NOUN", "", at - 1 if at else None, "nmod") for at in range(2000)]
    choices = [Choice((at,), at, "घर", "dictionary") for at in range(2000)]
    assert gloss(["x"] * 2000, words, choices).sentence.hindi.split() == ["घर"] * 2000
