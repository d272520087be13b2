import zipfile

import docx
import pytest

from models.errors import SangamError
from models.formats.docx import read_docx_tables, read_paragraphs
from models.formats.parallel import read_parallel

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def with_body(path, body):
    with zipfile.ZipFile(path, "w") as archive:
        xml = f'<document xmlns="{NAMESPACE}"><body>{body}</body></document>'
        archive.writestr("word/document.xml", xml)
    return path


def run(text):
    return f"<r><t>{text}</t></r>"


@pytest.mark.parametrize(
    ("inside", "paragraphs"),
    [
        (
            run("कि") + f"<r><rPr><b/></rPr><t>ताब</t></r><hyperlink>{run('।')}</hyperlink>",
            ["किताब।"],
        ),
        ("<r><t>well</t><noBreakHyphen/><t>fed</t><tab/><t>boys</t></r>", ["well-fed boys"]),
        (f"<moveFrom>{run('Old')}</moveFrom><moveTo>{run('New')}</moveTo>", ["New"]),
        (
            f"<r><instrText>PAGE</instrText></r><sdt><sdtContent>{run('7')}</sdtContent></sdt>",
            ["7"],
        ),
        (
            f"{run('Text')}<Choice><txbxContent><p>{run('Box')}</p></txbxContent></Choice>"
            f"<Fallback><p>{run('Box')}</p></Fallback>",
            ["Text", "Box"],
        ),
    ],
)
def test_a_paragraph_reads_as_word_shows_it(tmp_path, inside, paragraphs):
    assert read_paragraphs(with_body(tmp_path / "a", f"<p>{inside}</p><p/>")) == paragraphs


def test_a_merged_cell_keeps_the_columns_after_it_in_place(tmp_path):
    document = docx.Document()
    table = document.add_table(1, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Go."
    table.cell(0, 2).text = "जाओ।"
    table.cell(0, 2).add_paragraph("अभी।")
    document.save(tmp_path / "a")
    assert read_docx_tables(tmp_path / "a") == [[["Go.", "", "जाओ। अभी।"]]]


def test_two_documents_pair_by_paragraph_whatever_their_spacing(tmp_path):
    english = with_body(
        tmp_path / "e", f"<p>{run('Go')}<br/>{run('home.')}</p><p>{run('Sit.')}</p>"
    )
    hindi = with_body(tmp_path / "h", f"<p/><p>{run('घर जाओ।')}</p><p/><p>{run('बैठो।')}</p>")
    document = read_parallel([english, hindi])
    assert (document.english, document.hindi) == (["Go home.", "Sit."], ["घर जाओ।", "बैठो।"])


@pytest.mark.parametrize(
    ("body", "cause"), [(f"<p>{run('Go.')}</p>", "has no table"), ("<p>", "XML cannot be read")]
)
def test_bad_input_is_named(tmp_path, body, cause):
    with pytest.raises(SangamError, match=cause):
        read_parallel([with_body(tmp_path / "a", body)])
