from models.formats.anusaaraka_folder import glossary_facts
from models.lexicon.entries import LexiconEntry
from models.resources.glossary import Glossary
from models.resources.protocol import Knowledge
from tests.models.resources.test_dictionary import evidence, summary

TERMS = tuple(
    LexiconEntry(english, hindi, domain=domain)
    for english, hindi, domain in [
        ("Network", "जाल", "fishing"),
        ("Language", "भाषा", "linguistics"),
        ("Natural language", "प्राकृतिक भाषा", "computing"),
        ("Natural language", "सहज भाषा", "computing"),
        ("IT", "सूचना प्रौद्योगिकी", "computing"),
    ]
)
LANGUAGES = "natural/natural/ADJ languages/language/NOUN"


def propose(english, hindi):
    return Glossary().propose([evidence(english, hindi)], Knowledge(glossary=TERMS))[0].proposals


def test_the_longest_term_wins_in_any_inflected_form():
    (found,) = propose(LANGUAGES, "इन सहज भाषाओं में")
    assert (*summary([found]), found.origin) == (((0, 1), (1, 2), "सहज भाषा"), "computing")
    pair = evidence(LANGUAGES, "इन सहज भाषाओं में").pair
    facts = "(E_word-mfs-H_word\tnatural languages\tmfs\tsahaja BARAoM)\n"
    assert glossary_facts(pair, [found, found]) == facts


def test_a_shorter_term_counts_where_the_longer_is_translated_otherwise():
    assert summary(propose(LANGUAGES, "नैसर्गिक भाषाएँ")) == [((1,), (1,), "भाषा")]


def test_a_term_that_the_reference_lacks_shows_its_first_sense():
    assert summary(propose(LANGUAGES, "बोलियाँ")) == [((0, 1), (), "प्राकृतिक भाषा")]


def test_an_acronym_is_not_a_function_word():
    assert propose("It/it/PRON", "यह") == ()
    assert summary(propose("IT/it/PRON", "आईटी")) == [((0,), (), "सूचना प्रौद्योगिकी")]
