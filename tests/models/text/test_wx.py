import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.text import wx

SPELLINGS = [
    ("a A i I u U q e E o O", "अ आ इ ई उ ऊ ऋ ए ऐ ओ औ"),
    ("ka kA ki kI ku kU kq ke kE ko kO", "क का कि की कु कू कृ के कै को कौ"),
    ("ka Ka ga Ga fa ca Ca ja Ja Fa", "क ख ग घ ङ च छ ज झ ञ"),
    ("ta Ta da Da Na wa Wa xa Xa na", "ट ठ ड ढ ण त थ द ध न"),
    ("pa Pa ba Ba ma ya ra la va Sa Ra sa ha", "प फ ब भ म य र ल व श ष स ह"),
    ("kRewra jFAna SrI buxXi kArya", "क्षेत्र ज्ञान श्री बुद्धि कार्य"),
    ("saMbaMXa hUz xuHKa AzKa", "संबंध हूँ दुःख आँख"),
    ("ladZakA paDZAI jZarUra PZaMkSana", "लड़का पढ़ाई ज़रूर फ़ंक्शन"),
    ("doYktara oYPisa kEYta", "डॉक्टर ऑफिस कॅट"),
    ("kaI gae huA gaU", "कई गए हुआ गऊ"),
    ("san arWAw", "सन् अर्थात्"),
    ("lYa nYa rYa keV koV", "ळ ऩ ऱ कॆ कॊ"),
    ("naxI_wata/kinArA", "नदी_तट/किनारा"),
    ("8 vIM, 17vIM (3.5%)?", "8 वीं, 17वीं (3.5%)?"),
    ("@CPU Ora @H1N1 @café @Turing's", "CPU और H1N1 café Turing's"),
    ("https://example.org/rAma xeKeM", "https://example.org/rAma देखें"),
    ("ram@example.org yA india.gov.in para", "ram@example.org या india.gov.in पर"),
    ("  eka\txo  ", "  एक\tदो  "),
]


@pytest.mark.parametrize(("roman", "hindi"), SPELLINGS)
def test_regular_spellings_convert_both_ways(roman, hindi):
    assert wx.decode(roman) == hindi
    assert wx.encode(hindi) == roman


@pytest.mark.parametrize(
    ("roman", "hindi"),
    [
        ("ladaZkA", "लड़का"),
        ("badAZ", "बड़ा"),
        ("pakadEYa", "पकड़"),
        ("PZMkSana", "फ़ंक्शन"),
        ("maoYdala", "मॉडल"),
        ("dOYktara", "डॉक्टर"),
        ("AoYPa", "ऑफ"),
        ("maeYka", "मॅक"),
        ("puna: xu:Ka", "पुनः दुःख"),
        ("nAma: axAlawa:", "नाम: अदालत:"),
        ("kOna - sA", "कौन - सा"),
        ("यह kiwAba है।", "यह किताब है।"),
        ("Video Zebra café", "Video Zebra café"),
    ],
)
def test_decodes_what_real_files_hold(roman, hindi):
    assert wx.decode(roman) == hindi


def test_named_words_stay_latin():
    assert wx.decode("HOME (DFS) se BARA", {"HOME", "DFS"}) == "HOME (DFS) से भाषा"


@pytest.mark.parametrize(
    ("hindi", "roman"),
    [
        ("१९४७ में।", "1947 meM."),
        ("ल\u095cका", "ladZakA"),
        ("क्\u200dया", "kyA"),
        ("PDFमें", "@PDF_meM"),
        ("डॉ॰ ॐ", "doY. oM"),
    ],
)
def test_encodes_to_ascii(hindi, roman):
    assert wx.encode(hindi) == roman


def test_unmarked_words_leave_out_addresses_and_marked_words():
    assert wx.unmarked_words("@CPU kA www.example.org, kOna-sA 8") == ["kA", "kOna", "sA"]


@given(data=st.data())
def test_sentences_round_trip(hindi_words, data):
    words = hindi_words | st.from_regex(r"[A-Za-z]{1,8}|[0-9]{1,4}|[,.?()]", fullmatch=True)
    sentence = " ".join(data.draw(st.lists(words, max_size=8)))
    assert wx.encode(sentence).isascii()
    assert wx.decode(wx.encode(sentence)) == sentence


@given(st.text() | st.text("aAkdZYVMzH@_:. "))
def test_decoding_keeps_the_number_of_chunks(text):
    assert len(wx.decode(text).split()) == len(text.split())
