import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.errors import SangamError
from models.lexicon.agreement import Judge
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.senses.arranging import Sense, keeping, kept_senses, merged, moved, named

SHORE, MONEY = Sense(("किनारा", "तट"), "shore"), Sense(("बैंक",))
BANK = (SHORE, MONEY)


def kept(senses, lexicon=()):
    """The lexicon afterwards, newest first."""
    entries = {entry.key: entry for entry in reversed(lexicon)}
    for change in keeping("bank", senses, lexicon, {}):
        if change.present:
            entries[change.entry.key] = change.entry
        else:
            del entries[change.entry.key]
    return list(reversed(entries.values()))


def test_moving_merging_and_naming():
    assert moved(BANK, "बैंक", 1, 0) == (Sense(("किनारा", "तट", "बैंक"), "shore"),)
    assert moved(BANK, "तट", 0, 2) == (Sense(("किनारा",), "shore"), MONEY, Sense(("तट",)))
    assert moved(BANK, "तट", None, 1) == (SHORE, Sense(("बैंक", "तट")))
    assert moved(BANK, "बैंक", 1, None) == (SHORE,)
    assert merged(BANK, 0, 1) == (Sense(("बैंक", "किनारा", "तट"), "shore"),)
    assert named(BANK, 1, " for\nmoney ")[1].name == "for money"
    for name in ("shore", "2", "a; b"):
        with pytest.raises(SangamError):
            named(BANK, 1, name)


@given(st.lists(st.sets(st.sampled_from(["तट", "बैंक", "कोष", "किनारा"]), min_size=1), max_size=4))
def test_the_lexicon_gives_back_what_was_kept(groups):
    senses = tuple(Sense(tuple(sorted(it)), "नाम" * at) for at, it in enumerate(groups))
    lexicon = kept(senses, kept(BANK))
    again = kept_senses(lexicon).get("bank", ())
    assert {(it.name, *sorted(it.words)) for it in again} == {(it.name, *it.words) for it in senses}


def test_keeping_leaves_the_linguists_own_entries_first_and_rejections_standing():
    typed = LexiconEntry("Bank", "बैंक", evidence="mine")
    rejected = LexiconEntry("bank", "तट", status=EntryStatus.REJECTED)
    term = LexiconEntry("bank", "किनारा", domain="rivers")
    lexicon = kept(BANK, [typed, rejected, term])
    added = LexiconEntry("bank", "किनारा", source="sense clusters", sense="shore")
    assert lexicon == [replace(typed, sense="2"), added, rejected, term]
    assert keeping("bank", BANK, lexicon, {}) == []
    assert kept((), lexicon) == [typed, rejected, term]


def test_a_sense_makes_synonyms_for_its_own_word_only():
    judge = Judge((), kept(BANK))
    assert judge.synonyms("तट", "Bank") == ["तट", "किनारा"]
    assert judge.synonyms("तट", "edge") == ["तट"]
