import subprocess
import sys

import pytest

from models.alignment.sentences.drift import first_drift


def test_texts_in_step_pass(texts):
    english, hindi = texts
    assert first_drift(english, hindi) is None
    assert first_drift(english, [*hindi, "समाप्त"]) is None
    assert first_drift(english[:2], hindi[:2]) is None
    assert first_drift([], []) is None
    assert first_drift([""] * 50, [""] * 50) is None
    assert first_drift(["OK", "Open", "Save", "Quit"], ["ठीक", "खोलें", "सहेजें", "बाहर जाएँ"]) is None


def test_swapped_neighbours_and_an_empty_line_are_no_drift(texts):
    english, hindi = texts
    hindi[26], hindi[27], hindi[60] = hindi[27], hindi[26], ""
    assert first_drift(english, hindi) is None


@pytest.mark.parametrize("line", [0, 26, 100, 140])
@pytest.mark.parametrize("side", [0, 1])
def test_a_lost_line_is_placed(texts, line, side):
    del texts[side][line]
    assert first_drift(*texts) == pytest.approx(line, abs=2)


def test_drift_that_rights_itself(texts):
    english, hindi = texts
    del english[90], hindi[50]
    assert first_drift(english, hindi) == pytest.approx(50, abs=2)


def test_a_lost_page_and_an_unrelated_text(texts):
    english, hindi = texts
    assert first_drift(english, hindi[:25] + hindi[100:]) == pytest.approx(25, abs=5)
    assert first_drift(english[:75], hindi[75:]) < 10


def test_a_shifted_column_whose_lengths_say_nothing():
    english = [f"Room {n} is free." for n in range(1000, 2000)]
    hindi = [f"कमरा {n} खाली है।" for n in range(1000, 2000) if n != 1500]
    assert first_drift(english, [*hindi, ""]) == pytest.approx(500, abs=2)


def test_lines_that_fit_load_no_tables():
    script = (
        "import sys; from models.alignment.sentences.drift import first_drift;"
        "lines = ['x' * (n * 37 % 90) for n in range(5000)];"
        "print(first_drift(lines, lines), 'models.alignment.sentences.clues' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"None", b"False"]
