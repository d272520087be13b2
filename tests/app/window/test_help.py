from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.window.help_topics import DIALOGS, VIEWS
from app.window.resources import ALIGNING
from models.bundled import MANUAL
from models.manual import Manual
from widgets.manual_window import ManualWindow
from widgets.theme import DARK


def test_every_topic_is_in_the_manual():
    known = {it.address for page in Manual(MANUAL).pages.values() for it in page.sections}
    assert {f"docs/{topic}" for topic in (*VIEWS.values(), *DIALOGS.values())} <= known


def test_reading_the_manual_and_running_commands_by_keyboard(start, project_path):
    linguist = start(project_path)
    linguist.desk.jobs.cancel(ALIGNING)
    frame, manual = linguist.frame, linguist.window.help.manual
    text = manual.text

    def run(words):
        linguist.activate(frame)
        linguist.press("Ctrl+K")
        linguist.activate(linguist.dialog())
        linguist.dialog().search.setText(words)
        linguist.press("Return")
        QTest.qWait(1)

    linguist.press("F9", "F1")
    linguist.activate(manual)
    assert text.address == "docs/resources.md#scores"
    assert manual.contents.currentItem().text(0) == "Scores"
    assert text.verticalScrollBar().value() > 0

    linguist.press("Ctrl+F")
    QTest.keyClicks(manual.search, "inscript")
    linguist.press("Return")
    assert text.address == "docs/keyboard.md#hindi-layouts"
    assert text.textCursor().selectedText() == "InScript"
    linguist.press("Alt+Left")
    assert text.address == "docs/resources.md#scores"
    linguist.press("Ctrl+=")
    assert text.document().defaultFont().pointSize() == 11
    linguist.choose("View › Theme › Dark")
    assert DARK.accent.name() in text.document().defaultStyleSheet()
    linguist.press("Alt+Right", "Esc", "Esc")
    assert (text.address, manual.isVisible()) == ("docs/keyboard.md#hindi-layouts", False)

    run("find terms")
    linguist.activate(form := linguist.dialog())
    linguist.press("F1")
    assert text.address == "docs/terms.md"
    form.reject()

    run("chains")
    assert frame.pages.currentWidget() is linguist.window.chains.page
    run("ctrl+4")
    assert frame.pages.currentWidget() is linguist.window.lexicon.page
    run("Kneser")
    assert "Kneser" in text.toPlainText()
    frame.close()
    assert not manual.isVisible()


def test_nothing_outside_the_manual_is_opened(qtbot):
    window = ManualWindow(Manual(MANUAL))
    qtbot.addWidget(window)
    window.open_at("README.md")
    text, image = window.text, QTextDocument.ResourceType.ImageResource
    for address in ("https://example.org/", "file:///notes.txt"):
        text.anchorClicked.emit(QUrl(address))
        assert (text.address, QApplication.clipboard().text()) == ("README.md", address)
        assert "outside the manual" in window.notice.message.text()
        assert text.loadResource(image, QUrl(address)).isNull()
    assert not (text.openLinks() or text.openExternalLinks())
    assert not text.loadResource(image, QUrl("manual:/docs/window.png")).isNull()
