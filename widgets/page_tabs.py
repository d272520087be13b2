"""The tabs of the main pages."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabBar, QTabWidget

_SPARE_PIXELS = 16


class _SqueezingBar(QTabBar):
    """Gives up the space between its tabs before it hides any of them."""

    def minimumTabSizeHint(self, index: int) -> QSize:
        return super().tabSizeHint(index)

    def tabSizeHint(self, index: int) -> QSize:
        return super().tabSizeHint(index) + QSize(_SPARE_PIXELS, 0)


class PageTabs(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        bar = _SqueezingBar(drawBase=False, expanding=False)
        bar.setProperty("role", "pages")
        bar.setAccessibleName("Pages")
        self.setTabBar(bar)
