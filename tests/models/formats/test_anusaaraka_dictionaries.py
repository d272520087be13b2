import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.errors import SangamError
from models.formats.anusaaraka_dictionaries import (
    ROLES,
    FinalEntry,
    ImportedDictionary,
    imported,
    read_dictionary,
)
from models.lexicon.bundled import headword
from models.lexicon.entries import DictionaryFile, Entry

DEFAULT = (
    "# A comment\r\n"
    "bank_noun\tbEMka/kinArA{naxI_kA}/wata[UzcA] \r\n"
    "no tab here\r\n"
    "bank_verb\tjamA_kara\r\n"
    "\r\n"
    "banks_UNDEFINED\tबैंक\r\n"
    '"India_noun"\t"BArawa"\tA remark\r\n'
    "ice_cream\t@kulfi\r\n"
    "-wise_UNDEFINED\trIwi\r\n"
    "empty_noun\t\r\n"
)


def imported_meanings(file, english):
    return imported(file).get(headword(english), [])


@pytest.fixture
def read(tmp_path):
    def read(text, role="default"):
        (tmp_path / "words.txt").write_bytes(text.encode())
        return read_dictionary(tmp_path / "words.txt", role)

    return read


def test_entries_by_headword(read):
    file = read(DEFAULT).file
    assert imported_meanings(file, "Bank") == [
        Entry("bank", "बैंक", "NOUN"),
        Entry("bank", "किनारा", "NOUN"),
        Entry("bank", "तट", "NOUN"),
        Entry("bank", "जमा कर", "VERB"),
    ]
    assert imported_meanings(file, "banks") == [Entry("banks", "बैंक")]
    assert imported_meanings(file, "india") == [Entry("India", "भारत", "PROPN")]
    assert imported_meanings(file, "ice-cream") == [Entry("ice cream", "kulfi")]
    assert imported_meanings(file, "wise") == imported_meanings(file, "empty") == []


def test_multi_words(read):
    text = "in_fact\tasala_meM#asala_meM#adverb#2#WM \nself_help's\tsva_kA#sva_kA##noun#2#RM\n"
    file = read(text, "multi-word").file
    assert imported_meanings(file, "in fact") == [FinalEntry("in fact", "असल में", "ADV")]
    assert imported_meanings(file, "self help's") == [Entry("self help's", "स्व का", "NOUN")]
    with pytest.raises(SangamError, match="line 1: this is a multi-word dictionary"):
        read(text)


def test_malformed_lines_are_named(read):
    assert read(DEFAULT).summary() == (
        "words.txt: 6 entries. Left out, for want of a headword, a tab or a meaning: lines 3, 10."
    )
    assert read("a\teka\n" + "x\n" * 9).summary().endswith("lines 2, 3, 4, 5, 6 and 4 more.")
    with pytest.raises(SangamError, match=r"words\.txt, line 2: this is not one of"):
        read("# Glossary\nBank <> wata\n")


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"aK_-/#{}[]@ \t\nक", "_noun", "#WM"])), st.sampled_from(ROLES))
def test_any_text_can_be_looked_up(pieces, role):
    for entries in ImportedDictionary(DictionaryFile("any", role, "".join(pieces))).values():
        assert all(entry.english and not set("_/#") & set(entry.hindi) for entry in entries)
