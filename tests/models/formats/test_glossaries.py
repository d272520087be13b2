import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from translate.storage.tbx import tbxfile

from models.errors import SangamError
from models.formats.export.tables import write_xlsx
from models.formats.glossary import reading
from models.formats.glossary.anusaaraka import dictionary_lines, glossary_lines
from models.formats.glossary.reading import read_glossary
from models.formats.glossary.table import COLUMNS, delimited_text, entry_table
from models.formats.glossary.tbx import tbx_text
from models.lexicon.entries import EntryStatus, LexiconEntry

RIVER = [("Bank", "तट"), ("Bank", "किनारा"), ("River bed", "नदी तल")]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("glossaries")

    def read(text, name="rivers.txt", encoding="utf-8"):
        (folder / name).write_bytes(text.encode(encoding))
        return read_glossary([folder / name], name)

    return read


def words(glossary):
    return [(entry.english, entry.hindi) for entry in glossary.entries]


@pytest.mark.parametrize(
    "text",
    [
        "English <> Hindi\nBank (river) <> 1. wata 2. kinArA\n\nRiver bed <> naxI wala\n",
        "# Lookup\r\nBank<>तट<>7\r\nBank <> किनारा <> 8\r\nRiver bed <> नदी तल <> 8",
        'Term,Meaning\nBank,"तट, किनारा"\nRiver bed,नदी तल\n',
        "Rivers\n\nNo.;हिंदी;English\n1;तट / किनारा;Bank\n2;नदी तल;River bed\n",
        "Bank\twata; kinArA\nRiver bed\tnaxI wala\n",
        "Bank\tतट, किनारा\tनदी या झील के दोनों ओर की ऊँची उठी हुई भूमि\n"
        "River bed\tनदी तल\tवह भूमि जिस पर से होकर नदी का पानी बहता है\n",
        "Bank_noun\twata/kinArA\nRiver_bed_noun\tnaxI_wala\n",
        '<html><meta charset="windows-1252"><div class="wordbox x"><h4>Bank</h4><p>ತೀರ</p><ul>'
        "<li>Hindi : तट<li>किनारा</ul></div><div class=oneword><h4> River\n <b>bed</b></h4>"
        "<h5>नदी&nbsp;तल<script>दो</script></h5></div><h4>Contact</h4><p>संपर्क</p>",
        '<tbx xmlns="urn:iso:std:iso:30042:ed-2"><conceptEntry><langSec xml:lang="hi-IN">'
        "<termSec><term>तट</term></termSec><termSec><term>किनारा</term></termSec></langSec>"
        '<langSec xml:lang="fr"><termSec><term>rive</term></termSec></langSec>'
        '<langSec xml:lang="en-GB"><termSec><term>Bank</term></termSec></langSec></conceptEntry>'
        '<conceptEntry><langSec xml:lang="en"><termSec><term>River <hi>bed</hi></term></termSec>'
        '</langSec><langSec xml:lang="hi"><termSec><term>नदी तल</term></termSec></langSec>'
        "</conceptEntry></tbx>",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_every_format_gives_the_same_entries(read, text, encoding):
    glossary = read(text, encoding=encoding)
    assert words(glossary) == RIVER
    assert {(it.domain, it.source) for it in glossary.entries} == {("rivers", "rivers.txt")}


def test_a_workbook_gives_its_sheets_with_their_other_columns(tmp_path):
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Terms")
    sheet.append(["English", "Hindi", "Subject", "POS", "Status", "Remarks"])
    sheet.append(["null", "शून्य", "maths", "adj.", "Approved", "NA"])
    sheet.append(["True", "सच", None, None, "deprecated"])
    sheet.append(["None"])
    book.save(tmp_path / "terms.xlsx")
    glossary = read_glossary([tmp_path / "terms.xlsx"], "t")
    assert glossary.entries == [
        LexiconEntry("null", "शून्य", "ADJ", "t", "maths", "Terms, row 2 · NA"),
        LexiconEntry("True", "सच", "", "t", "terms", "Terms, row 3", EntryStatus.REJECTED),
    ]
    assert [line.place for line in glossary.unusable] == ["Terms, row 4"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no English term with its Hindi"),
        ("Bank <> \nRiver <> (नदी)\n", "line 1: there is no English term"),
        ("<html><body><h4>Please log in</h4>", "this page has no dictionary entries"),
        ("English\tHindi\tStatus\nBank\tतट\tmaybe\n", "line 2: the status “maybe” is not known"),
        ("Hindi\tStatus\nतट\taccepted\nनदी\trejected\n", "there is no English term"),
        ("<martif><termEntry>", "line 1: the XML cannot be read"),
        (
            '<martif><termEntry><langSet xml:lang="fr"><term>rive</term></langSet></termEntry>'
            "</martif>",
            "it has terms in fr",
        ),
        ("Bank <> " + "तट " * 2000, "line 1: .* longer than 5,000 characters"),
        ("Bank <> ??\nRiver <> ???\n", "turned into question marks"),
    ],
)
def test_what_is_no_glossary_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(SangamError, match=f"rivers.txt.*{cause}"):
        read(text)


def test_too_many_entries_are_refused(read, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ENTRIES", 2)
    with pytest.raises(SangamError, match="more than 2 entries"):
        read("Bank <> तट, किनारा, कूल\n")


PIECES = [
    "NA",
    "007",
    "=1+1",
    "-x",
    "'",
    '"',
    '""',
    ",",
    ";",
    "<>",
    "</term>&",
    "(a)",
    "तट",
    "ड़",
    "#",
]
texts = st.lists(st.sampled_from([*PIECES, " "]), max_size=4).map(
    lambda pieces: " ".join("".join(pieces).split())
)
filled = texts.filter(bool)
any_entries = st.lists(
    st.builds(
        LexiconEntry,
        english=filled,
        hindi=filled,
        pos=st.sampled_from(["", "NOUN", "PROPN", "AUX", "ADP"]),
        source=filled,
        domain=texts,
        evidence=texts,
        status=st.sampled_from(EntryStatus),
        sense=texts,
        caution=texts,
    ),
    min_size=1,
    max_size=4,
    unique_by=lambda entry: entry.key,
)


@given(any_entries)
def test_text_formats_give_back_every_field(read, entries):
    table = entry_table(entries)
    assert read(delimited_text(table, "\t"), "out.tsv").entries == entries
    assert read(delimited_text(table, ","), "out.csv").entries == entries
    assert read("".join(tbx_text(entries)), "out.tbx").entries == entries


@settings(max_examples=20)
@given(any_entries)
def test_a_workbook_gives_back_every_field_and_has_no_formula(tmp_path_factory, entries):
    path = tmp_path_factory.mktemp("book") / "out.xlsx"
    write_xlsx(path, list(COLUMNS.values()), entry_table(entries).to_numpy().tolist())
    assert read_glossary([path], "x").entries == entries
    cells = [cell for row in load_workbook(path).active for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}


def test_no_cell_of_a_text_table_is_a_formula():
    text = delimited_text(entry_table([LexiconEntry("=1+1", "@तट", evidence='"=2",')]), ",")
    assert text.split("\n")[1] == '\'=1+1,\'@तट,,,accepted,typed,,"\'""=2"",",'


def test_another_tool_reads_the_tbx():
    text = "".join(tbx_text([LexiconEntry("R&D\x07", "अनुसंधान", domain="<science>")]))
    (unit,) = tbxfile.parsestring(text.encode()).units
    assert (unit.source.strip(), unit.target) == ("R&D", "अनुसंधान")


def phrases(*pieces):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=3).map(" ".join)


@given(
    st.lists(
        st.builds(
            LexiconEntry,
            phrases("river", "Bank", "of", "x-ray", "I/O", "C#", "(old)", "a_b", "<>"),
            phrases("नदी", "किनारा", "लड़का", "डॉक्टर", "आँख", "पुनः", "हाँ/नहीं", "तट,", "नदी USB"),
            st.sampled_from(["", "NOUN", "VERB"]),
        ),
        max_size=5,
    )
)
def test_anusaarakas_formats_give_back_all_that_they_do_not_report(read, entries):
    entries += [LexiconEntry("king", "राजा"), LexiconEntry("deep water", "गहरा पानी")]
    for parts in (
        [glossary_lines(entries)],
        [dictionary_lines(entries, "domain"), dictionary_lines(entries, "multi-word")],
    ):
        back = [entry for part in parts for entry in read("".join(part.lines)).entries]
        unfit = [entry for part in parts for entry in part.unfit]
        assert {it.key[:2] for it in back} == {it.key[:2] for it in entries if it not in unfit}
        assert all(set(it.english + it.hindi) & set("/#(_<,") for it in unfit)


def test_anusaarakas_lines_are_exact():
    entries = [
        LexiconEntry("Bank", "तट", "NOUN"),
        LexiconEntry("bank", "नदी का किनारा", "NOUN"),
        LexiconEntry("bed of river", "नदी तल"),
    ]
    assert glossary_lines(entries[:2], 7).lines == ["Bank <> wata, naxI kA kinArA <> 7\n"]
    assert dictionary_lines(entries, "domain").lines == ["bank_noun\twata/naxI_kA_kinArA\n"]
    assert dictionary_lines(entries, "multi-word").lines == [
        "bed_of_river\tnaxI_wala#naxI_wala#UNDEFINED#1#RM\n"
    ]


def test_accented_words_stay_as_they_are_in_a_tiny_glossary_in_wx(read):
    glossary = read("Bank <> wata Zoë Müller\nRiver <> naxI café\n")
    assert words(glossary) == [("Bank", "तट Zoë Müller"), ("River", "नदी café")]
