from PySide6.QtGui import QImage

from app.window.resources import ALIGNING
from models.corpus.decisions import BadPair, Confirm
from models.formats.export.catalogue import FORMATS
from widgets.sentence_list import Wanted


def test_exporting_by_the_dialog(start, project_path, tmp_path):
    linguist = start(project_path)
    desk, listing = linguist.desk, linguist.window.browsing.list
    desk.jobs.cancel(ALIGNING)
    desk.record("Decide", [(1, BadPair(True)), (4, Confirm((1,), (0,))), (6, Confirm((1,), (0,)))])
    listing.wanted.setCurrentText(Wanted.STARTED.value)
    listing.filter_changed.emit()

    def dialog(key, name=None):
        linguist.press(key)
        form = linguist.dialog()
        linguist.activate(form)
        if name:
            form.formats.setCurrentRow(list(FORMATS).index(name))
        return form

    form = dialog("Ctrl+E", "tmx")
    assert "OmegaT" in form.purpose.text() and not form.links.isVisible()
    form.place.line.setText(str(tmp_path / "story.tmx"))
    form.formats.setCurrentRow(list(FORMATS).index("moses"))
    assert form.scope.currentText() == "The current filter: 2 pairs"
    linguist.press("Return")
    assert "story.en exists already" in form.error.text()
    form.place.line.setText("train")
    form.links.setCurrentText("Decisions only")
    form.script.setCurrentText("WX")
    linguist.answer()
    linguist.wait(lambda: not desk.jobs.running())
    assert (tmp_path / "train.hi").read_text() == "naxI gaharI hE .\nrAjA ne pAnI piyA .\n"
    assert (tmp_path / "train.links").read_text() == "1-0\n1-0\n"

    form = dialog("Ctrl+Shift+E", "png")
    linguist.answer()
    picture = QImage(str(tmp_path / f"{project_path.stem}-4-figure.png"))
    assert picture.width() > 600
    assert any(picture.pixelColor(x, 100).lightness() < 50 for x in range(picture.width()))

    form = dialog("Ctrl+E")
    assert (form.choices().format, form.choices().suggestions) == ("moses", False)
    assert form.script.currentText() == "WX"
    form.links.setCurrentIndex(1)
    before = set(tmp_path.iterdir())
    linguist.answer()
    linguist.wait(lambda: list(tmp_path.glob("*.partial")))
    desk.jobs.cancel(desk.jobs.running()[-1])
    desk.jobs.wait()
    assert set(tmp_path.iterdir()) == before
