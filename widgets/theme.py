"""Colours and fonts, light and dark."""

import sys
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QDir, QLoggingCategory
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from models.bundled import DATA


@dataclass(frozen=True)
class Colours:
    window: QColor
    base: QColor
    text: QColor
    muted: QColor
    border: QColor
    accent: QColor
    good: QColor
    caution: QColor
    bad: QColor
    special: QColor

    def tint(self, colour: QColor, strength: float = 0.14) -> QColor:
        """An opaque wash of the colour over the background."""
        base = self.base
        return QColor.fromRgbF(
            base.redF() + (colour.redF() - base.redF()) * strength,
            base.greenF() + (colour.greenF() - base.greenF()) * strength,
            base.blueF() + (colour.blueF() - base.blueF()) * strength,
        )


def _colours(names: str) -> Colours:
    return Colours(*map(QColor, names.split()))


LIGHT = _colours("#f3f4f6 #ffffff #1b2130 #5f6b7e #d6dae1 #2459d1 #16794a #a35a00 #c0281f #7c3aad")
DARK = _colours("#23262e #191b21 #e6e8ed #99a2b3 #3a3f4b #7aa7ff #58c98b #eab04f #ff8078 #cf9bf5")

_STYLE = """
QMainWindow::separator, QSplitter::handle {{ background: {window}; width: 5px; height: 5px; }}
/* WORKAROUND: a dock with the application's font keeps its title at the size that it began with. */
QDockWidget {{ titlebar-close-icon: url(icons:close.svg); font-weight: 500; }}
QDockWidget::close-button {{ border: none; icon-size: 16px; }}
QTabBar::close-button {{ image: url(icons:close.svg); }}
QTabBar::close-button:hover, QDockWidget::close-button:hover {{ background: {selected}; }}
QDockWidget::title {{ background: {window}; padding: 5px 6px; }}
QAbstractItemView, QScrollArea, QPlainTextEdit {{ border: 1px solid {border}; }}
QTableView {{ gridline-color: {line}; selection-background-color: {selected};
    selection-color: {text}; outline: 0; }}
QHeaderView {{ border: none; background: {window}; }}
QHeaderView::section {{ background: {window}; color: {muted}; border: none; padding: 3px 7px;
    border-bottom: 1px solid {border}; border-right: 1px solid {line}; }}
/* WORKAROUND: the tabs in a hidden dock keep the size that they began with. */
QDockWidget QTabBar {{ font-size: {points}pt; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ background: transparent; color: {muted}; padding: 5px 12px;
    border-bottom: 2px solid transparent; }}
QTabBar[role="pages"]::tab {{ padding: 5px 4px; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:focus {{ background: {selected}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {{ background: {base};
    border: 1px solid {muted}; width: 12px; height: 12px; }}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QToolBar {{ border: none; spacing: 1px; }}
QLineEdit {{ border: 1px solid {border}; border-radius: 4px; padding: 3px 5px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {accent}; }}
QProgressBar {{ border: none; background: {border}; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QStatusBar::item {{ border: none; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {border}; padding: 4px; }}
QScrollBar[role="spacer"] {{ background: {window}; border: none; }}
QScrollBar[role="spacer"]::handle, QScrollBar[role="spacer"]::add-line,
QScrollBar[role="spacer"]::sub-line {{ background: {window}; border: none; }}
*[role="muted"] {{ color: {muted}; }}
*[role="error"] {{ color: {bad}; }}
*[role="banner"] {{ background: {banner}; border: 1px solid {selected}; border-radius: 6px; }}
"""


def colours() -> Colours:
    return DARK if QApplication.palette().base().color().lightness() < 128 else LIGHT


@cache
def _devanagari_families() -> list[str]:
    # Qt would log each system font that it passes over for lacking Devanagari.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    fonts = [QFontDatabase.addApplicationFont(str(file)) for file in (DATA / "fonts").glob("*.ttf")]
    return QFontDatabase.applicationFontFamilies(fonts[0])


def with_devanagari(font: QFont) -> QFont:
    """The font, falling back on the bundled one so that Hindi never depends on the system."""
    font = QFont(font)
    font.setFamilies([font.family(), *_devanagari_families()])
    return font


def scaled(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(bold)
    return font


def apply_theme(application: QApplication, theme: Colours, points: int) -> None:
    role, selected = QPalette.ColorRole, theme.tint(theme.accent, 0.2)
    palette = QPalette(theme.window, theme.window)
    for roles, colour in (
        ((role.Base, role.ToolTipBase, role.HighlightedText), theme.base),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Highlight, role.Accent, role.Link), theme.accent),
        ((role.PlaceholderText,), theme.muted),
        ((role.AlternateBase,), theme.tint(theme.muted, 0.05)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.tint(theme.muted, 0.65))
    font = with_devanagari(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont))
    font.setPointSize(points)
    names = {name: colour.name() for name, colour in vars(theme).items()}
    washes = {
        "selected": selected,
        "line": theme.tint(theme.border, 0.55),
        "banner": theme.tint(theme.accent, 0.08),
    }
    QDir.setSearchPaths("icons", [str(DATA / "icons")])
    # Widgets under a style sheet take up a new font and palette only when it is set afresh.
    application.setStyleSheet("")
    application.setPalette(palette)
    application.setFont(font)
    names |= {name: colour.name() for name, colour in washes.items()}
    sheet = _STYLE.format(points=points, **names)
    application.setStyleSheet(sheet)
    # With the sheet, Windows brings back its own fonts for menus and tables.
    if sys.platform == "win32":
        application.setFont(font)
        application.setStyleSheet(sheet)
