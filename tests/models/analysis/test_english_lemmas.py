import pytest

from models.analysis.english_lemmas import Lemmatiser

PLURAL = "Number=Plur"
PAST = "Tense=Past|VerbForm=Fin"
GERUND = "VerbForm=Ger"
LEMMATISER = Lemmatiser(
    lemmas={
        "NOUN": frozenset(["movie", "saw", "news", "hero", "walk"]),
        "VERB": frozenset(["hop", "hope", "saw", "see", "sing", "singe", "walk", "visit"]),
        "ADJ": frozenset(["happy", "big", "large"]),
        "ADV": frozenset(),
    },
    irregular={"VERB": {"saw": "see"}, "NOUN": {"men": "man"}, "PRON": {"me": "I", "her": "she"}},
    capitalised=frozenset(["indian"]),
)


@pytest.mark.parametrize(
    ("form", "pos", "features", "lemma"),
    [
        ("Movies", "NOUN", PLURAL, "movie"),
        ("heroes", "NOUN", PLURAL, "hero"),
        ("news", "NOUN", "Number=Sing", "news"),
        ("middle-men", "NOUN", PLURAL, "middle-man"),
        ("saw", "VERB", PAST, "see"),
        ("saw", "VERB", "VerbForm=Inf", "saw"),
        ("walked", "VERB", "VerbForm=Inf", "walk"),
        ("hoping", "VERB", GERUND, "hope"),
        ("hopping", "VERB", GERUND, "hop"),
        ("singing", "VERB", GERUND, "sing"),
        ("visited", "VERB", PAST, "visit"),
        ("happier", "ADJ", "Degree=Cmp", "happy"),
        ("biggest", "ADJ", "Degree=Sup", "big"),
        ("larger", "ADJ", "Degree=Cmp", "large"),
        ("INDIAN", "ADJ", "Degree=Pos", "Indian"),
        ("Me", "PRON", "", "I"),
        ("her", "PRON", "Poss=Yes", "her"),
        ("her", "PRON", "Case=Acc", "she"),
        ("Paris", "PROPN", "Number=Sing", "Paris"),
        ("Mughals", "PROPN", PLURAL, "Mughal"),
        ("Ministries", "PROPN", PLURAL, "Ministry"),
        # Words that are in no list.
        ("ontologies", "NOUN", PLURAL, "ontology"),
        ("inboxes", "NOUN", PLURAL, "inbox"),
        ("horsemen", "NOUN", PLURAL, "horseman"),
        ("tokenized", "VERB", PAST, "tokenize"),
        ("blogging", "VERB", GERUND, "blog"),
        ("retweeted", "VERB", PAST, "retweet"),
    ],
)
def test_lemmas(form, pos, features, lemma):
    assert LEMMATISER.lemma(form, pos, features) == lemma


def test_readings():
    assert LEMMATISER.readings("saw") == ["NOUN", "VERB", "VERB+"]
    assert LEMMATISER.readings("walks") == ["NOUN+", "VERB+"]
    assert LEMMATISER.readings("ganga") == []
