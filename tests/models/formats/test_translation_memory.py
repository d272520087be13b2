import pytest

from models.corpus.decisions import Note
from models.errors import SangamError
from models.formats.parallel import read_corpus

PAIRS = [("Press Save & wait.", "सहेजें दबाएँ और रुकें।"), ("Not translated.", "")]
TMX = """<?xml version="1.0" encoding="{}"?>
<!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header/><body>
<tu><note>a button</note>
 <tuv lang="HI_in"><seg>सहेजें दबाएँ<ph>&lt;br/&gt;</ph>और <hi>रुकें</hi>।</seg></tuv>
 <tuv xml:lang="fr"><seg>Attendez.</seg></tuv>
 <tuv xml:lang="en-GB"><seg>
   Press <bpt i="1">&lt;b&gt;</bpt>Save<ept i="1">&lt;/b&gt;</ept> <!-- x --> &amp;
   wait.
 </seg></tuv></tu>
<tu><tuv xml:lang="en"><seg>Not translated.</seg></tuv></tu>
</body></tmx>"""
XLIFF_1 = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en-US" target-language="hi"><body><group><trans-unit id="1">
<source>Press Save &amp; wait. Not translated.</source>
<seg-source><mrk mtype="seg" mid="1">Press <g id="1">Save</g> &amp; wait.<x id="2"/></mrk>
<mrk mtype="seg" mid="2">Not translated.</mrk></seg-source>
<target><mrk mtype="seg" mid="1">सहेजें दबाएँ और रुकें।</mrk><mrk mtype="seg" mid="2"/></target>
<alt-trans><target>कुछ और</target></alt-trans><note>a button</note>
</trans-unit></group></body></file></xliff>"""
XLIFF_2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="hi" trgLang="en">
<file id="f"><unit id="1"><notes><note>a button</note></notes>
<segment><source>सहेजें दबाएँ और रुकें।</source>
<target>Press <pc id="1">Save</pc> <ph id="2"/> <cp hex="0026"/> wait.</target></segment>
<ignorable><source> </source></ignorable>
<segment><source/><target>Not translated.</target></segment></unit></file></xliff>"""


def read(folder, text, encoding="utf-8"):
    (folder / "memory").write_bytes(text.encode(encoding, "xmlcharrefreplace"))
    return read_corpus([folder / "memory"])


def tmx(hindi, code="hi"):
    english = '<tuv xml:lang="en"><seg>The boy sat on the bank of the river.</seg></tuv>'
    return (
        f'<tmx><body><tu>{english}<tuv xml:lang="{code}"><seg>{hindi}</seg></tuv></tu></body></tmx>'
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((TMX.format(each), each) for each in ("utf-8", "utf-16", "iso-8859-1")),
        (XLIFF_1, "utf-8-sig"),
        (XLIFF_2, "utf-8"),
    ],
)
def test_the_text_comes_without_its_markup(tmp_path, text, encoding):
    (document,) = read(tmp_path, text, encoding).documents
    assert list(zip(document.english, document.hindi, strict=True)) == PAIRS
    assert document.decisions == [(0, Note("a button"))]


def test_a_third_language_is_reported(tmp_path):
    assert read(tmp_path, TMX.format("utf-8")).warnings == ["Left out: the text in fr."]


def test_wx_is_decoded(tmp_path):
    (document,) = read(tmp_path, tmx("ladZakA naxI ke kinAre bETA", "hi-Latn-x-wx")).documents
    assert document.hindi == ["लड़का नदी के किनारे बैठा"]


LAUGHS = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tmx("नदी", "mr"), "does not pair English with Hindi; it has text in mr"),
        (tmx("yM+dk unh ds fdukjs cSBk gSA"), "Kruti Dev"),
        (tmx("ladka nadi ke kinare baitha hua hai"), "casually romanised"),
        (tmx("\nनदी & तट"), "line 2: the XML cannot be read"),
        (tmx("<hi>" * 300), "nested deeper than the limit of 256"),
        (f'<!DOCTYPE tmx [<!ENTITY a0 "ha">{LAUGHS}]>{tmx("&a9;")}', "declares entities"),
        (f'<!DOCTYPE tmx [<!ENTITY x SYSTEM "notes.txt">]>{tmx("&x;")}', "declares entities"),
        ("<tmx><body/></tmx>", "no sentences"),
    ],
)
def test_bad_input_is_named(tmp_path, text, cause):
    with pytest.raises(SangamError, match=cause):
        read(tmp_path, text)
