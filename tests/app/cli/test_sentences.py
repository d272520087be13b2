import docx
import pytest

from app.cli import main

ENGLISH = "Dr. Ram came home. He drank water.\nThe 25 children went to school in Delhi.\n"
HINDI = "डॉ. राम घर आए और पानी पिया | 25 बच्चे दिल्ली में स्कूल गए |\n"
WX = "dOY. rAma Gara Ae Ora pAnI piyA. 25 bacce xillI meM skUla gae.\n"


@pytest.fixture
def align(tmp_path, capsys):
    def run(english, hindi, *options, encoding="utf-8"):
        for name, text in (("en", english), ("hi", hindi)):
            if text is not None:
                (tmp_path / name).write_text(text, encoding, newline="")
        status = main(["align-sentences", str(tmp_path / "en"), str(tmp_path / "hi"), *options])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("hindi", "encoding"),
    [(HINDI, "utf-8"), (WX, "utf-8-sig"), (HINDI.replace("\n", "\r\n"), "utf-16")],
)
def test_running_text(align, hindi, encoding):
    assert align(ENGLISH, hindi, encoding=encoding) == (0, "0,1\t0\n2\t1\n", "")


def test_a_word_document(align, tmp_path):
    document = docx.Document()
    document.add_paragraph(ENGLISH)
    document.save(tmp_path / "en")
    assert align(None, HINDI) == (0, "0,1\t0\n2\t1\n", "")


def test_lines_keep_their_numbers(align):
    assert (
        align(f"\n{ENGLISH} \n\n", HINDI.replace("| ", "|\n"), "--lines")[1] == "0\t\n1\t0\n2\t1\n"
    )


def test_text_and_confidence(align):
    last = align(ENGLISH, WX, "--text", "--confidence")[1].splitlines()[-1].split("\t")
    assert last[0] == "The 25 children went to school in Delhi."
    assert last[1].startswith("25 बच्चे दिल्ली में")
    assert float(last[2]) > 0.9


def test_empty_files(align):
    assert align("", "") == (0, "", "")
    status, beads, message = align(ENGLISH, "")
    assert (status, beads) == (0, "0\t\n1\t\n2\t\n") and "right files" in message


def test_unrelated_texts_are_remarked_on(align):
    status, _, message = align(ENGLISH, "सरकार ने कल संसद में नया बजट पेश किया और विपक्ष ने " * 5)
    assert status == 0
    assert "check that these are the right files" in message


@pytest.mark.parametrize(
    ("english", "hindi", "cause"),
    [
        (HINDI, ENGLISH, "give the English file first"),
        (
            ENGLISH,
            "ram ghar aaye aur unhone pani piya. bachche dilli mein school gaye.",
            "casually",
        ),
    ],
)
def test_refusals(align, english, hindi, cause):
    status, out, message = align(english, hindi)
    assert (bool(status), out) == (True, "")
    assert cause in message
