from models.gloss.choice import Choice, Dictionaries
from models.lexicon.entries import DictionaryFile, Entry
from tests.models.gloss.sentences import parse

BANKS = "river/NOUN/2/compound banks:bank/NOUN/0/root"
MINISTER = "prime/ADJ/2/amod minister/NOUN/0/root"


def choose(text, ruled=(), lexicon=(), files=(), terms=()):
    forms, words, _ = parse(text)
    choices = Dictionaries(lexicon, files, terms).choose(forms, words, ruled)
    return [(choice.english, choice.hindi, choice.origin) for choice in choices]


def test_each_source_outranks_the_next():
    files = [
        DictionaryFile("m", "multi-word", "river_bank\tnaxI_wata#naxI_wata#noun#2#RM"),
        DictionaryFile("d", "domain", "bank_noun\tkoRa"),
        DictionaryFile("g", "default", "bank_verb\tJuka\nbank_noun\trewI/wata"),
    ]
    rule, own = [Choice((1,), 1, "किनारा", "bank.clp:bank2")], [Entry("bank", "तीर")]
    assert choose(BANKS, rule, own, files) == [((0, 1), "नदी तट", "multi-word")]
    assert choose(BANKS, rule, own, files[1:])[1] == ((1,), "कोष", "domain")
    assert choose(BANKS, rule, own, files[2:])[1] == ((1,), "किनारा", "bank.clp:bank2")
    assert choose(BANKS, (), own, files[2:])[1] == ((1,), "तीर", "lexicon")
    assert choose(BANKS, (), (), files[2:])[1] == ((1,), "रेती", "dictionary")
    assert choose("banks:bank/NOUN/0/root") == [((0,), "बैंक", "dictionary")]


def test_a_bundled_phrase_gives_way_to_a_rule_or_an_entry():
    assert choose(MINISTER) == [((0, 1), "प्रधानमंत्री", "dictionary")]
    rule = Choice((0,), 0, "मुख्य", "prime.clp:chief")
    assert choose(MINISTER, [rule]) == [((0,), "मुख्य", rule.origin), ((1,), "मंत्री", "dictionary")]
    assert choose(MINISTER, lexicon=[Entry("minister", "वज़ीर")])[1] == ((1,), "वज़ीर", "lexicon")


def test_a_domain_noun_does_not_take_the_verb():
    domain = [DictionaryFile("d", "domain", "play_noun\tnAtaka")]
    assert choose("play/VERB/0/root", files=domain) == [((0,), "खेलना", "dictionary")]


def test_a_term_comes_after_rules_and_takes_no_verb_or_pronoun():
    terms = [Entry("Play", "नाटक"), Entry("IT", "सूचना प्रौद्योगिकी"), Entry("river bank", "नदीतट")]
    assert choose("plays:play/NOUN/0/root", terms=terms) == [((0,), "नाटक", "glossary")]
    assert choose(BANKS, terms=terms) == [((0, 1), "नदीतट", "glossary")]
    rule = Choice((1,), 1, "किनारा", "bank.clp:bank2")
    assert choose(BANKS, [rule], terms=terms)[1] == ((1,), "किनारा", rule.origin)
    assert {it[2] for it in choose("play/VERB/0/root it/PRON/1/obj", terms=terms)} == {"dictionary"}


def test_names_are_spelt_and_unknown_words_kept():
    assert choose("Meera/PROPN/0/root ,/PUNCT/1/punct xyzzy/NOUN/1/dep 42/NUM/1/dep") == [
        ((0,), "मीरा", "transliteration"),
        ((2,), "xyzzy", "untranslated"),
        ((3,), "42", "untranslated"),
    ]
