from pathlib import Path

import pytest

from app.window.paths import remember_folder, usual_folder
from app.window.resources import ALIGNING
from models.corpus.decisions import ConfirmBead
from models.formats.pairing import neutral_stem
from widgets.command_list import commands, matching


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("chapter-en.txt", "chapter"),
        ("Chapter 2 English.docx", "Chapter 2"),
        ("ai1E", "ai1"),
        ("story.en", "story"),
        ("english.txt", "english"),
        ("Hindi poems.xlsx", "Hindi poems"),
        ("garden.txt", "garden"),
    ],
)
def test_a_project_is_named_for_both_languages(file, name):
    assert neutral_stem(Path(file)) == name


def test_a_newcomer_finds_the_way(start, project_path, tmp_path):
    linguist = start(project_path)
    desk, frame = linguist.desk, linguist.frame
    desk.jobs.cancel(ALIGNING)

    linguist.press("Return")
    assert "on their way" in frame.statusBar().currentMessage()
    linguist.wait(lambda: desk.shown.results.analysed)
    assert frame.statusBar().currentMessage() == ""

    table = linguist.window.lexicon.page.table
    table.set_widths([1, 1])
    assert table.columnWidth(0) == table.em()
    assert table.columnWidth(1) > table.fontMetrics().horizontalAdvance("English")

    listed = [each for menu in frame.main_menus for each in commands(menu)]
    assert matching(listed, "tmx")[0][0] == "File › Export › Pairs, links or a report…"
    assert matching(listed, "term list")[0][0] == "File › Export › Lexicon…"

    linguist.press("Ctrl+3", "Space")
    assert not frame.banner.isVisible()
    assert len(list(desk.project.sentence_decisions(ConfirmBead, [1]))) == 1
    linguist.choose("Help › First steps")
    assert frame.banner.isVisible()

    assert usual_folder(desk) == project_path.parent
    (stick := tmp_path / "stick").mkdir()
    remember_folder(desk, stick / "terms.xlsx")
    assert usual_folder(desk) == stick
    stick.rmdir()
    assert usual_folder(desk) == project_path.parent
    linguist.choose("File › Open the sample")
    assert usual_folder(desk) == Path.home()
