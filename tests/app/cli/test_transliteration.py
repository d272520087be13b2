import pytest

from app.cli import main


@pytest.fixture
def transliterate(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "words.txt"
        path.write_text(text, "utf-8")
        status = main(["transliterate", *options, str(path)])
        out, err = capsys.readouterr()
        rows = [line.split("\t") for line in out.splitlines()]
        return status, rows, err.replace(str(path), path.name)

    return run


def test_each_line_gets_its_spellings(transliterate):
    status, rows, _ = transliterate("Michael\n\nBBC\n")
    assert status == 0
    assert [row[:2] for row in rows] == [["Michael", "माइकल"], [""], ["BBC", "बीबीसी"]]


@pytest.mark.parametrize(
    "text",
    ["Delhi\tदिल्ली\nDelhi\tमुंबई\n", "Delhi\txillI\nDelhi <> muMbaI\n", "Delhi\txillI\nRam\tमुंबई\n"],
)
def test_check_reads_devanagari_and_wx(transliterate, text):
    status, (right, wrong), _ = transliterate(text, "--check")
    assert (status, right[0], right[2], wrong[2]) == (0, "Delhi", "yes", "no")
    assert float(right[3]) > 0.9 > 0.1 > float(wrong[3])


@pytest.mark.parametrize(
    "text", ["Delhi,दिल्ली\r\nRam,राम\r\n,\r\n", '"दिल्ली"\t"Delhi"\n"राम"\t"Ram"\n\n']
)
def test_check_reads_a_table_as_a_spreadsheet_saves_it(transliterate, text):
    status, rows, _ = transliterate(text, "--check")
    assert status == 0
    assert [row[:3] for row in rows] == [["Delhi", "दिल्ली", "yes"], ["Ram", "राम", "yes"]]


def test_bad_lines_are_named_and_keep_the_output_in_step(transliterate):
    status, rows, errors = transliterate("Ram\n\n12\tराम\nRam\tराम\n", "--check")
    assert status == 1
    assert [row[2] for row in rows] == ["no", "no", "no", "yes"]
    assert errors.splitlines() == [
        "words.txt, line 1: a tab and a Hindi word should follow the English.",
        "words.txt, line 3: the first column has no English word.",
    ]
