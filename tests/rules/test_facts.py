import clips
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.analysis.words import Word
from models.formats.clips_facts import format_fact
from models.text.tokens import word_ids
from rules.facts import sentence_facts
from rules.relations import OMITTED
from rules.vocabulary import CATEGORIES, describe

FEATURES = {
    "": "",
    "pl": "Number=Plur",
    "past": "Mood=Ind|Tense=Past|VerbForm=Fin",
    "en": "Tense=Past|VerbForm=Part",
    "cmp": "Degree=Cmp",
    "sup": "Degree=Sup",
    "rel": "PronType=Rel",
}


def tree(text):
    """Reads `form[=lemma]/POS[.features]/head/relation` for each token; heads count from 1."""
    forms, words = [], []
    for token in text.split():
        spelling, tag, head, relation = token.split("/")
        form, _, lemma = spelling.partition("=")
        pos, _, features = tag.partition(".")
        position = int(head) - 1 if head != "0" else None
        forms.append(form)
        words.append(Word(lemma or form, pos, FEATURES[features], position, relation))
    return forms, words


def values(text, name):
    return [fact[1:] for fact in sentence_facts(*tree(text)) if fact[0] == name]


def relations(text):
    """Each relation, with words in place of ids."""
    forms, words = tree(text)
    by_id = {OMITTED: "10000", **dict(zip(word_ids(forms), forms, strict=True))}
    return {
        " ".join([name, *(by_id[id_] for id_ in ids)])
        for name, *ids in sentence_facts(forms, words)
        if describe(name).kind == "relation"
    }


def test_every_fact_of_a_short_sentence():
    facts = sentence_facts(*tree("Banks=bank/NOUN.pl/2/nsubj fail/VERB/0/root ?/PUNCT/2/punct"))
    assert sorted(map(format_fact, facts)) == [
        "(id-TAM 2 0)",
        "(id-cat 1 noun)",
        "(id-cat 2 verb)",
        "(id-cat_coarse 1 noun)",
        "(id-cat_coarse 2 verb)",
        "(id-last_word 2 fail)",
        "(id-original_word 1 Banks)",
        "(id-original_word 2 fail)",
        "(id-right_punctuation 2 PUNCT-QuestionMark)",
        "(id-root 1 bank)",
        "(id-root 2 fail)",
        "(id-root-category-suffix-number 1 bank noun s p)",
        "(id-root-category-suffix-number 2 fail verb 0 -)",
        "(id-word 1 banks)",
        "(id-word 2 fail)",
        "(kriyA-subject 2 1)",
        "(meaning_to_be_decided 1)",
        "(meaning_to_be_decided 2)",
        "(praSnAwmaka_vAkya)",
    ]


@pytest.mark.parametrize("text", ["", "./PUNCT/0/root", "?/PUNCT/0/root !/PUNCT/1/punct"])
def test_no_words_give_no_facts(text):
    assert sentence_facts(*tree(text)) == []


def test_ids_skip_punctuation_and_a_possessive_stays_with_its_word():
    text = (
        "“/PUNCT/2/punct Turing/PROPN/4/nmod:poss ’s/PART/2/case test/NOUN/0/root ”/PUNCT/4/punct"
    )
    assert values(text, "id-original_word") == [(1, "Turing’s"), (2, "test")]
    assert values(text, "id-word") == [(1, "turing's"), (2, "test")]
    assert values(text, "id-root") == [(1, "Turing"), (2, "test")]
    assert values(text, "id-right_punctuation") == [(2, "PUNCT-DoubleQuote")]
    assert values(text, "viSeRya-RaRTI_viSeRaNa") == [(2, 1)]


@pytest.mark.parametrize(
    ("token", "word", "root"),
    [
        ("42/NUM", 42, 42),
        ("007/NUM", "007", "007"),
        ("3.5/NUM", "3.5", "3.5"),
        ("१२/NUM", "१२", "१२"),
        ("9" * 19 + "/NUM", "9" * 19, "9" * 19),
        ("n’t=not/PART", "not", "not"),
        ("'d=have/AUX", "had", "have"),
        ("Me=I/PRON", "me", "I"),
        ("An=a/DET", "an", "an"),
        ("Indian/ADJ", "indian", "indian"),
        ("Delhi/PROPN", "delhi", "Delhi"),
    ],
)
def test_words_and_roots(token, word, root):
    assert values(f"{token}/0/root", "id-word") == [(1, word)]
    assert values(f"{token}/0/root", "id-root") == [(1, root)]


@pytest.mark.parametrize(
    ("text", "coarse", "fine"),
    [
        ("better=good/ADJ.cmp/0/root", "adjective", "adjective_comparative"),
        ("best=good/ADJ.sup/0/root", "adjective", "adjective_superlative"),
        ("can/AUX/0/root", "verb", "verb"),
        ("to/PART/2/mark go/VERB/0/root", "infinitive_to", "infinitive_to"),
        ("up/ADP/2/compound:prt go/VERB/0/root", "particle", "particle"),
        ("by/SCONJ/2/mark going=go/VERB/0/root", "preposition", "preposition"),
        ("if/SCONJ/2/mark going=go/VERB/0/root", "conjunction", "conjunction"),
        ("not/PART/0/root", "adverb", "adverb"),
        ("Who/PRON/0/root", "wh-pronoun", "wh-pronoun"),
        ("why/ADV/0/root", "wh-adverb", "wh-adverb"),
        ("what/DET/0/root", "wh-determiner", "wh-determiner"),
        ("that/PRON.rel/0/root", "wh-determiner", "wh-determiner"),
        ("that/PRON/0/root", "pronoun", "pronoun"),
        ("Ganga/PROPN/0/root", "PropN", "PropN"),
    ],
)
def test_categories(text, coarse, fine):
    assert values(text, "id-cat_coarse")[0] == (1, coarse)
    assert values(text, "id-cat")[0] == (1, fine)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("goes=go/VERB/0/root", [(1, "s")]),
        ("put/VERB.past/0/root", [(1, "ed")]),
        ("sing/VERB/0/root", [(1, 0)]),
        ("was=be/AUX.past/2/aux:pass taken=take/VERB.en/0/root", [(2, "was_en")]),
        ("has=have/AUX/2/aux walked=walk/VERB.past/0/root", [(2, "has_en")]),
        ("'ve=have/AUX/3/aux been=be/AUX/3/aux going=go/VERB/0/root", [(3, "have_been_ing")]),
        ("wo=will/AUX/3/aux n't=not/PART/3/advmod go/VERB/0/root", [(3, "will_not_0")]),
        ("cannot=can/AUX/2/aux go/VERB/0/root", [(2, "can_not_0")]),
        ("to/PART/2/mark go/VERB/0/root", [(2, "to_0")]),
        ("to/SCONJ/2/mark going=go/VERB/0/root", [(2, "ing")]),
        ("should/AUX/3/aux be/AUX/3/cop kind/ADJ/0/root", [(2, "should_0")]),
        ("was=be/AUX.past/3/cop not/PART/3/advmod kind/ADJ/0/root", [(1, "ed")]),
        (
            "will/AUX/2/aux eat/VERB/0/root and/CCONJ/4/cc go/VERB/2/conj",
            [(2, "will_0"), (4, "will_0")],
        ),
        (
            "has=have/AUX/2/aux eaten=eat/VERB.en/0/root and/CCONJ/4/cc sleeps=sleep/VERB/2/conj",
            [(2, "has_en"), (4, "s")],
        ),
    ],
)
def test_tense_aspect_and_modality(text, expected):
    assert values(text, "id-TAM") == expected


def test_a_corrected_tag_needs_no_corrected_features():
    assert values("banks=bank/VERB.pl/0/root", "id-root-category-suffix-number") == [
        (1, "bank", "verb", "s", "s")
    ]


RELATIONS = {
    "modifiers of a noun": (
        "the/DET/6/det two/NUM/6/nummod very/ADV/4/advmod old/ADJ/6/amod river/NOUN/6/compound "
        "banks/NOUN/0/root of/ADP/8/case India/PROPN/6/nmod",
        "viSeRya-det_viSeRaNa banks the; viSeRya-saMKyA_viSeRaNa banks two; "
        "viSeRaNa-viSeRaka old very; viSeRya-viSeRaNa banks old; "
        "samAsa_viSeRya-samAsa_viSeRaNa banks river; viSeRya-of_saMbanXI banks India",
    ),
    "modifiers of a verb": (
        "he/PRON/3/nsubj never/ADV/3/advmod gave/VERB/0/root up/ADP/3/compound:prt "
        "easily/ADV/3/advmod there/ADV/3/advmod yesterday/NOUN/3/obl:unmarked",
        "kriyA-subject gave he; kriyA-kriyA_niReXaka gave never; kriyA-upasarga gave up; "
        "kriyA-kriyA_viSeRaNa gave easily; kriyA-aXikaraNavAcI gave there; "
        "kriyA-kAlavAcI gave yesterday",
    ),
    "two objects": (
        "give/VERB/0/root her/PRON/1/iobj tea/NOUN/1/obj",
        "kriyA-object_1 give her; kriyA-object_2 give tea",
    ),
    "passive": (
        "it/PRON/3/nsubj:pass was/AUX/3/aux:pass built/VERB/0/root by/ADP/5/case "
        "Akbar/PROPN/3/obl:agent",
        "kriyA-subject built it; kriyA-karma built it; kriyA-by_saMbanXI built Akbar",
    ),
    "copula": (
        "In/ADP/2/case winter/NOUN/7/obl she/PRON/7/nsubj is/AUX/7/cop not/PART/7/advmod "
        "very/ADV/7/advmod fond/ADJ/0/root of/ADP/9/case rain/NOUN/7/obl",
        "kriyA-in_saMbanXI is winter; kriyA-subject is she; kriyA-kriyA_niReXaka is not; "
        "subject-subject_samAnAXikaraNa she fond; viSeRya-viSeRaka fond very; "
        "viSeRya-of_saMbanXI fond rain",
    ),
    "copula with a preposition": (
        "she/PRON/4/nsubj is/AUX/4/cop in/ADP/4/case Pune/PROPN/0/root",
        "kriyA-subject is she; kriyA-in_saMbanXI is Pune",
    ),
    "copula with a place": (
        "she/PRON/3/nsubj is/AUX/3/cop here/ADV/0/root",
        "kriyA-subject is she; kriyA-aXikaraNavAcI is here",
    ),
    "shared copula": (
        "he/PRON/3/nsubj is/AUX/3/cop rich/ADJ/0/root and/CCONJ/5/cc kind/ADJ/3/conj",
        "kriyA-subject is he; subject-subject_samAnAXikaraNa he rich; "
        "subject-subject_samAnAXikaraNa he kind; conjunction-components and rich kind",
    ),
    "copula with a clause": (
        "plan/NOUN/4/nsubj:outer is/AUX/4/cop to/PART/4/mark go/VERB/0/root",
        "kriyA-subject is plan; subject-subject_samAnAXikaraNa plan go; to-infinitive to go",
    ),
    "a measure": (
        "he/PRON/4/nsubj is/AUX/4/cop years=year/NOUN/4/obl:unmarked old/ADJ/0/root",
        "kriyA-subject is he; subject-subject_samAnAXikaraNa he old; viSeRya-viSeRaNa old years",
    ),
    "fixed preposition": (
        "failed/VERB/0/root due/ADJ/4/case to/ADP/2/fixed rain/NOUN/1/obl",
        "kriyA-due_to_saMbanXI failed rain",
    ),
    "preposition with a noun inside": (
        "sat/VERB/0/root in/ADP/3/case front/NOUN/1/obl of/ADP/5/case me/PRON/3/nmod",
        "kriyA-in_saMbanXI sat front; viSeRya-of_saMbanXI front me; "
        "kriyA-in_front_of_saMbanXI sat me",
    ),
    "preposition of a gerund": (
        "insist/VERB/0/root on/SCONJ/3/mark going=go/VERB/1/advcl",
        "kriyA-on_saMbanXI insist going; kriyA-vAkya_viBakwi going on",
    ),
    "conjoined nouns": (
        "live/VERB/0/root in/ADP/3/case Goa/PROPN/1/obl ,/PUNCT/5/punct Agra/PROPN/3/conj "
        "or/CCONJ/8/cc near/ADP/8/case Pune/PROPN/3/conj",
        "kriyA-in_saMbanXI live Goa; kriyA-in_saMbanXI live Agra; kriyA-near_saMbanXI live Pune; "
        "conjunction-components or Goa Agra Pune",
    ),
    "conjoined verbs share a subject and an object": (
        "we/PRON/2/nsubj wash/VERB/0/root and/CCONJ/4/cc dry/VERB/2/conj cups/NOUN/2/obj",
        "kriyA-subject wash we; kriyA-subject dry we; kriyA-object wash cups; "
        "kriyA-object dry cups; conjunction-components and wash dry",
    ),
    "an object before the second verb is not shared": (
        "eat/VERB/0/root rice/NOUN/1/obj and/CCONJ/4/cc sleep/VERB/1/conj",
        "kriyA-object eat rice; conjunction-components and eat sleep",
    ),
    "infinitive": (
        "I/PRON/2/nsubj urge/VERB/0/root him/PRON/2/obj to/PART/5/mark go/VERB/2/xcomp",
        "kriyA-subject urge I; kriyA-object urge him; to-infinitive to go; "
        "kriyA-kriyArWa_kriyA urge go; kriyA-subject go him",
    ),
    "purpose": (
        "came/VERB/0/root to/PART/3/mark see/VERB/1/advcl",
        "kriyA-kriyArWa_kriyA came see; to-infinitive to see",
    ),
    "infinitive of a noun": (
        "time/NOUN/0/root to/PART/3/mark go/VERB/1/acl",
        "saMjFA-to_kqxanwa time go; to-infinitive to go",
    ),
    "gerund": ("stop/VERB/0/root talking=talk/VERB/1/xcomp", "kriyA-kqxanwa_karma stop talking"),
    "simultaneous action": (
        "left/VERB/0/root smiling=smile/VERB/1/advcl",
        "kriyA-samakAlika_kriyA left smiling",
    ),
    "participle": (
        "books/NOUN/0/root sold=sell/VERB.en/1/acl",
        "viSeRya-kqxanwa_viSeRaNa books sold",
    ),
    "predicate of the object": (
        "paint/VERB/0/root it/PRON/1/obj red/ADJ/1/xcomp",
        "kriyA-object paint it; object-object_samAnAXikaraNa it red",
    ),
    "predicate of the subject": (
        "it/PRON/2/nsubj turned/VERB/0/root red/ADJ/2/xcomp",
        "kriyA-subject turned it; subject-subject_samAnAXikaraNa it red",
    ),
    "clause as object": (
        "tell/VERB/0/root me/PRON/1/iobj if/SCONJ/6/mark it/PRON/6/nsubj is/AUX/6/cop "
        "hot/ADJ/1/ccomp",
        "kriyA-object_1 tell me; kriyA-object tell me; kriyA-vAkyakarma tell is; "
        "kriyA-vAkya_viBakwi is if; kriyA-subject is it; subject-subject_samAnAXikaraNa it hot",
    ),
    "relative pronoun in a phrase": (
        "man/NOUN/0/root whose/PRON/3/nmod:poss dog/NOUN/4/nsubj barks/VERB/1/acl:relcl",
        "viSeRya-jo_samAnAXikaraNa man whose; viSeRya-RaRTI_viSeRaNa dog whose; "
        "kriyA-subject barks dog",
    ),
    "omitted relative pronoun": (
        "book/NOUN/0/root I/PRON/3/nsubj read/VERB/1/acl:relcl",
        "viSeRya-jo_samAnAXikaraNa book 10000; kriyA-subject read I; kriyA-object read 10000",
    ),
    "omitted relative pronoun of time": (
        "day/NOUN/0/root I/PRON/3/nsubj left/VERB/1/acl:relcl",
        "viSeRya-jo_samAnAXikaraNa day 10000; kriyA-subject left I",
    ),
    "stranded preposition": (
        "town/NOUN/0/root I/PRON/3/nsubj live/VERB/1/acl:relcl in/ADP/3/obl",
        "viSeRya-jo_samAnAXikaraNa town 10000; kriyA-subject live I; kriyA-in_saMbanXI live 10000",
    ),
    "question in quotation marks": (
        "Who/PRON/2/nsubj came/VERB/0/root ?/PUNCT/2/punct ”/PUNCT/2/punct",
        "kriyA-subject came Who; praSnAwmaka_vAkya",
    ),
    "a cycle loses one arc": (
        "dogs/NOUN/2/nsubj bark/VERB/1/acl",
        "kriyA-subject bark dogs",
    ),
}


@pytest.mark.parametrize(("text", "expected"), RELATIONS.values(), ids=RELATIONS)
def test_relations(text, expected):
    assert relations(text) == set(expected.split("; "))


@pytest.mark.parametrize("relation", ["conj", "xcomp", "nmod", "acl:relcl"])
def test_a_very_deep_tree(relation):
    words = [Word("go", "VERB", "", head or None, relation) for head in range(-1, 2999)]
    facts = sentence_facts(["go"] * 3000, words)
    assert ("id-last_word", 3000, "go") in facts
    assert len(facts) < 12 * 3000


TAGS = ["VERB", "AUX", "NOUN", "ADJ", "ADV", "ADP", "PART", "PRON", "SCONJ", "PUNCT", "", "?"]
LABELS = (
    "nsubj nsubj:pass obj iobj obl nmod nmod:poss case fixed cop aux mark conj cc xcomp ccomp "
    "advcl acl acl:relcl advmod amod compound root unheard:of "
)
FORMS = ["to", "not", "of", "front", "who", "going", "'s", "?", "7", "R&D", "?x", "a\\", '"a', "घर"]
ANY_WORD = st.builds(
    Word,
    st.sampled_from(["", "go", "be", "two words"]),
    st.sampled_from(TAGS),
    st.sampled_from(list(FEATURES.values())),
    st.none() | st.integers(-2, 12),
    st.sampled_from(LABELS.split(" ")),
)


@given(st.lists(st.tuples(st.sampled_from(FORMS), ANY_WORD), min_size=4, max_size=14))
def test_any_analysis_gives_well_formed_facts(tokens):
    forms, words = zip(*tokens, strict=True)
    facts = sentence_facts(forms, words)
    ids = [id_ for id_ in word_ids(forms) if id_]
    assert len(set(facts)) == len(facts)
    assert [fact[1] for fact in facts if fact[0] == "id-root"] == ids
    for name, *fields in facts:
        assert describe(name).accepts(len(fields))
        if describe(name).kind == "relation":
            assert set(fields) <= {*ids, OMITTED}
        if name == "id-cat_coarse":
            assert fields[1] in CATEGORIES


@pytest.mark.parametrize(
    ("value", "written"),
    [
        ("don't", "don't"),
        ("किनारा", "किनारा"),
        ("R&D", '"R&D"'),
        ("?x", '"?x"'),
        ("a;b)", '"a;b)"'),
        ('"a\\', '"\\"a\\\\"'),
    ],
)
def test_clips_reads_a_formatted_fact_back(value, written):
    text = format_fact(("id-word", 1, value))
    assert text == f"(id-word 1 {written})"
    environment = clips.Environment()
    assert list(environment.eval(f"(create$ {text[1:]}")) == ["id-word", 1, value]
