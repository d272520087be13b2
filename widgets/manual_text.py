"""One page of the manual. It reads nothing but the manual's own files."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from models.manual import SCHEME, Manual
from widgets.theme import colours

_WIDEST_CHARACTERS = 125
_MARGIN = 14
_STYLE = """
a {{ color: {accent}; }}
p, li {{ line-height: 3px; -qt-line-height-type: line-distance; }}
h1 {{ font-size: x-large; margin-bottom: 10px; }}
h2 {{ font-size: large; margin-top: 20px; margin-bottom: 6px; }}
h3 {{ font-size: medium; margin-top: 16px; margin-bottom: 4px; }}
code, pre {{ font-family: Consolas, "DejaVu Sans Mono", monospace, "{devanagari}";
    background: {wash}; }}
pre {{ white-space: pre-wrap; }}
img {{ max-width: 100%; }}
table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
td, th {{ border: 1px solid {border}; padding: 4px 8px; }}
th {{ background: {wash}; text-align: left; }}
"""


def _address(url: QUrl) -> str:
    return url.toString().removeprefix(f"{SCHEME}:/")


class ManualText(QTextBrowser):
    """Signals:
    led_outside: the address of a link that was chosen, and is not part of the manual.
    """

    led_outside = Signal(str)

    def __init__(self, manual: Manual) -> None:
        super().__init__(openLinks=False)
        self._manual = manual
        self.address = ""
        self._words: Sequence[str] = ()
        self._found: list[QTextCursor] = []
        self.setAccessibleName("Page of the manual")
        self.document().setDocumentMargin(_MARGIN)
        self._restyle()
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._turned)

    def _turned(self, url: QUrl) -> None:
        self.address = _address(url)
        self._highlight()

    def go(self, address: str) -> None:
        self.setSource(QUrl(f"{SCHEME}:/{address}"), QTextDocument.ResourceType.HtmlResource)

    def _follow(self, url: QUrl) -> None:
        address = _address(url)
        if url.scheme() == SCHEME and url.path()[1:] in self._manual.pages:
            self.go(address)
        else:
            self.led_outside.emit(address)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        url = QUrl(name)
        path = url.path()[1:] if url.scheme() == SCHEME else ""
        if page := self._manual.pages.get(path):
            return page.html
        # Given nothing at all, Qt would look for the file itself.
        return self._picture(path) if path.startswith("docs/") else QImage()

    def _picture(self, path: str) -> QImage:
        """As wide as the page at most. Qt's own shrinking leaves a screenshot unreadable."""
        picture, ratio = QImage(self._manual.root / path), self.devicePixelRatio()
        room = self.viewport().width() - 2 * _MARGIN
        if picture.width() > room > 0:
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaledToWidth(round(room * ratio), smooth)
            picture.setDevicePixelRatio(ratio)
        return picture

    def mark(self, words: Sequence[str]) -> None:
        """On this page and on those that follow."""
        self._words = words
        self._highlight()

    def _highlight(self) -> None:
        self._found = []
        for word in self._words:
            cursor = QTextCursor(self.document())
            while not (cursor := self.document().find(word, cursor)).isNull():
                self._found.append(cursor)
        self._found.sort(key=QTextCursor.position)
        theme, selections = colours(), []
        for cursor in self._found:
            selections.append(selection := QTextEdit.ExtraSelection())
            selection.cursor = cursor
            selection.format.setBackground(theme.tint(theme.caution, 0.3))
        self.setExtraSelections(selections)

    def next_mark(self) -> None:
        """Selects the next marked word, counting from the top of the view, and round again."""
        cursor, view = self.textCursor(), self.viewport().rect()
        if not (cursor.hasSelection() and view.intersects(self.cursorRect())):
            cursor = self.cursorForPosition(view.topLeft())
        ahead = [each for each in self._found if each.position() > cursor.position()]
        if found := ahead or self._found:
            self.setTextCursor(found[0])

    def _restyle(self) -> None:
        theme = colours()
        self.document().setDefaultStyleSheet(
            _STYLE.format(
                accent=theme.accent.name(),
                border=theme.border.name(),
                wash=theme.tint(theme.muted, 0.1).name(),
                devanagari=self.font().families()[-1],
            )
        )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.address:
            bar = self.verticalScrollBar()
            share = bar.value() / max(bar.maximum(), 1)
            self._restyle()
            self.reload()
            bar.setValue(round(share * bar.maximum()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Lines as long as a wide screen are hard to read."""
        widest = _WIDEST_CHARACTERS * self.fontMetrics().averageCharWidth()
        spare = max(self.width() - widest, 0) // 2
        self.setViewportMargins(spare, 0, spare, 0)
        page = self._manual.pages.get(self.address.partition("#")[0])
        for path in page.links if page else ():
            if path.endswith(".png"):
                kind, url = QTextDocument.ResourceType.ImageResource, QUrl(f"{SCHEME}:/{path}")
                self.document().addResource(kind, url, self._picture(path))
        super().resizeEvent(event)
