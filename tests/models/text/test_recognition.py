import pytest

from models.errors import SangamError
from models.text import wx
from models.text.recognition import decode_hindi, looks_hindi
from models.text.scripts import Script, show

WX, DEVANAGARI, ENGLISH = "yaha eka kiwAba hE.", "यह एक किताब है.", "This is a book."
KRUTI_DEV = "Hkkjr ,d fo'kky ns'k gSA"


@pytest.mark.parametrize(
    ("english", "roman", "hindi"),
    [
        ("Water", "pAnI", "पानी"),
        ("Yes.", "hAz.", "हाँ."),
        ("Rama went home.", "rAma Gara gayA.", "राम घर गया."),
        ("Windows is slow.", "Windows XImA hE.", "Windows धीमा है."),
        ("Run DFS from home.", "HOME se DFS calAie.", "HOME से DFS चलाइए."),
        ("Open Visual Studio Code", "Visual Studio Code Kolie", "Visual Studio Code खोलिए"),
        ("Put the data here.", "data yahAz raKo.", "data यहाँ रखो."),
        ("It is fast.", "CPU Ora Windows weja hEM.", "CPU और Windows तेज हैं."),
        ("Find x.", "x kA mAna bawAie.", "x का मान बताइए."),
        ("Use it, we say.", "use lo.", "उसे लो."),
        ("We use a mere para.", "use mere Gara para lAo.", "उसे मेरे घर पर लाओ."),
        ("Oh, you are here!", "are, wuma yahAz ho!", "अरे, तुम यहाँ हो!"),
        ("O God, he said.", "he BagavAna, usane kahA.", "हे भगवान, उसने कहा."),
        ("A boy is coming.", "eka ladZakA A rahA hE.", "एक लड़का आ रहा है."),
        ("Here is a boy.", "eka ladZakA A gayA.", "एक लड़का आ गया."),
        ("It has vitamin A.", "isameM vitAmina A hE.", "इसमें विटामिन A है."),
        ("AI is new.", "AI nayA hE.", "AI नया है."),
        ("She came.", "vaha AI.", "वह आई."),
        ("He is the head.", "Moru hI muKiyA hE.", "Moru ही मुखिया है."),
        ("In 1947", "san 1947 meM", "सन् 1947 में"),
        ("It is Linux.", "yaha @Linux hE।", "यह Linux है।"),
    ],
)
def test_one_line_of_wx_is_decoded(english, roman, hindi):
    assert decode_hindi([roman], [english]) == [hindi]


def test_devanagari_lines_are_the_very_same_strings():
    hindi = [DEVANAGARI, "Linux में se लिखें", "https://example.org/a", "Ravi Kumar", "OK", "", "12"]
    lines = decode_hindi(hindi, [ENGLISH] * len(hindi))
    assert list(map(id, lines)) == list(map(id, hindi))


@pytest.mark.parametrize(("wx_lines", "devanagari_lines"), [(1, 1), (1, 2000), (2000, 1)])
def test_a_file_may_mix_wx_and_devanagari(wx_lines, devanagari_lines):
    hindi = [DEVANAGARI] * devanagari_lines + [WX] * wx_lines
    assert decode_hindi(hindi, [ENGLISH] * len(hindi)) == [DEVANAGARI] * len(hindi)


@pytest.mark.parametrize("line", ["we use the sale", "All rights reserved.", KRUTI_DEV])
def test_a_stray_line_among_wx_stays(line):
    lines = decode_hindi([WX] * 20 + [line], [ENGLISH] * 20 + ["we use the sale"])
    assert lines == [DEVANAGARI] * 20 + [line]


@pytest.mark.parametrize(
    ("hindi", "english"),
    [
        ([], []),
        (["", " "], ["Hello", "there"]),
        (["1947", "३.५ %", "।"], ["1947", "3.5%", "."]),
        (["PDF", "Microsoft Word", "www.example.org"], ["PDF file", "Microsoft Word", "Site"]),
    ],
)
def test_a_side_with_no_hindi_words_passes(hindi, english):
    assert decode_hindi(hindi, english) == hindi


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (KRUTI_DEV, "legacy font such as Kruti Dev"),
        (";g ,d fdrkc gSA", "legacy font such as Kruti Dev"),
        ("ÖæÚUÌ °·¤ çßàææÜ Îðàæ ãñ", "legacy font"),
        ("यह एक किताब है".encode().decode("latin-1"), "garbled encoding"),
        ("yeh ek kitaab hai", "casually romanised"),
        ("Mera naam Ram hai.", "casually romanised"),
        ("yaha eka kitāba hai", "IAST or ITRANS"),
        ("yaha eka kitAba hai", "IAST or ITRANS"),
        ("vaha ghara jaa rahaa thaa", "IAST or ITRANS"),
        ("The weather was fine.", "looks like English"),
        ("This is a book about the river.", "looks like English"),
        ("এটি একটি বই।", "Bengali script"),
        ("یہ ایک کتاب ہے", "Arabic script"),
    ],
)
@pytest.mark.parametrize("copies", [1, 500])
def test_other_writing_is_refused_with_its_cause(line, cause, copies):
    with pytest.raises(SangamError, match=cause):
        decode_hindi([line] * copies, ["This is a book about the river."] * copies)
    assert not looks_hindi([line] * copies)


def test_a_devanagari_title_does_not_hide_a_legacy_font():
    with pytest.raises(SangamError, match="Kruti Dev"):
        decode_hindi(["अध्याय एक"] + [KRUTI_DEV] * 20, [ENGLISH] * 21)


def test_assuming_wx_decodes_what_would_be_refused():
    assert decode_hindi(["namaste", "घर"], ["Hello", "Home"], assume_wx=True) == ["नमस्टे", "घर"]


def test_the_english_may_have_fewer_lines():
    assert decode_hindi([WX, WX], [ENGLISH]) == [DEVANAGARI, DEVANAGARI]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([DEVANAGARI], True),
        ([WX], True),
        (["Linux और Windows", "PDF"], True),
        (["The word for water is पानी in most of northern India."], False),
        (["he", "we", "a"], False),
        (["a b c"], False),
        (["one"], False),
        (["12", ""], False),
        ([], False),
    ],
)
def test_looks_hindi(lines, expected):
    assert looks_hindi(lines) is expected


def test_each_sentence_of_the_sample_is_recognised_alone(sample_pairs):
    for english, hindi in sample_pairs:
        roman = wx.encode(hindi)
        assert decode_hindi([roman.replace("@", "")], [english]) == [wx.decode(roman)]
        assert (looks_hindi([english]), looks_hindi([roman])) == (False, True)


@pytest.mark.parametrize("script", [Script.IAST, Script.ITRANS])
def test_the_sample_in_a_roman_scheme_is_refused(sample_pairs, script):
    english, hindi = zip(*sample_pairs, strict=True)
    with pytest.raises(SangamError, match="IAST or ITRANS"):
        decode_hindi([show(line, script) for line in hindi], english)
