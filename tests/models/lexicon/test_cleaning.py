import pytest

from models.lexicon.cleaning import cleaned, split_senses
from models.lexicon.entries import LexiconEntry


@pytest.mark.parametrize(
    ("written", "senses"),
    [
        ("1. तट 2. किनारा", ["तट", "किनारा"]),
        ("(१) तट, कूल (२) किनारा।", ["तट", "कूल", "किनारा"]),
        ("1.तट,2.किनारा", ["तट", "किनारा"]),
        ("तट (नदी का, झील का); तट", ["तट"]),
        ("(स्मृति) निष्कासन [पु.", ["निष्कासन"]),
        ("तट/किनारा", ["तट", "किनारा"]),
        ("पठन/लेखन शीर्ष", ["पठन/लेखन शीर्ष"]),
        ("नदी तट / किनारा", ["नदी तट", "किनारा"]),
        ("तथा' द्वार", ["तथा द्वार"]),
        ("अध: प्रवाह", ["अधः प्रवाह"]),
        ("वेब 2.0 सेवा, 1,000 बाइट", ["वेब 2.0 सेवा", "1,000 बाइट"]),
        ("प्रकार 0(1,2,3) भाषा", ["प्रकार 0 भाषा"]),
        ("डी.एन.ए.", ["डी.एन.ए."]),
        ("वह " * 13, []),
        ("— ?", []),
    ],
)
def test_senses_are_split_and_cleaned(written, senses):
    assert split_senses(written) == senses


@pytest.mark.parametrize(
    ("written", "terms", "pos"),
    [
        ("Bank (river)", ["Bank"], ""),
        ("Bank (v.t.)", ["Bank"], "VERB"),
        ("Open road (=free way)", ["Open road", "free way"], ""),
        ("Open road (= free way", ["Open road", "free way"], ""),
        ("Open road = Highway", ["Open road", "Highway"], ""),
        ("Solar cell (SC)", ["Solar cell", "SC"], ""),
        ("SC(solar cell)", ["SC", "solar cell"], ""),
        ("Cell (UK)", ["Cell"], ""),
        ("Open (toll) road", ["Open road"], ""),
        (".NET", [".NET"], ""),
        ("C++", ["C++"], ""),
    ],
)
def test_a_headword_gives_its_other_names(written, terms, pos):
    found = cleaned(LexiconEntry(written, "तट"))
    assert [(entry.english, entry.pos) for entry in found] == [(term, pos) for term in terms]


def test_a_slash_in_the_english_is_one_in_the_hindi():
    assert [it.hindi for it in cleaned(LexiconEntry("Send/receive", "भेजना/पाना"))] == ["भेजना/पाना"]
