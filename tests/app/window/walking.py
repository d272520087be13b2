"""Goes through every page, dock, tab and dialog of the window, and finds fault with each."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QSlider,
    QTabBar,
    QTabWidget,
    QToolButton,
    QWidget,
)

from widgets.command_list import commands
from widgets.frame import lineage
from widgets.resource_grid import ResourceGrid
from widgets.sense_plot import SensePlot

_WHOLES = (QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QAbstractScrollArea, ResourceGrid)
"""Their children are parts of them, not controls."""
_TOO_SMALL_FOR_ADVICE = 60


def menu_commands(frame):
    return [each for menu in frame.main_menus for each in commands(menu)]


def _with_tabs(name, view):
    yield name, view
    for tabs in [view, *view.findChildren(QTabWidget)]:
        if isinstance(tabs, QTabWidget):
            for at in range(tabs.count()):
                if tabs.isTabVisible(at) and tabs.widget(at):
                    yield f"{name} › {tabs.tabText(at)}", tabs.widget(at)


def views(frame):
    """Brings up each page and dock, and each tab in them; gives the page or dock with its name."""
    pages = [(frame.pages.tabText(at), frame.pages.widget(at)) for at in range(frame.pages.count())]
    docks = [(dock.windowTitle(), dock.widget()) for dock in frame.docks]
    for title, whole in [*pages, *docks]:
        for name, view in _with_tabs(title, whole):
            frame.bring_up(view)
            QTest.qWait(1)
            yield name, whole
        if (title, whole) in docks[2:]:
            whole.parentWidget().hide()
        frame.pages.setCurrentIndex(0)


def dialogs(linguist):
    """Opens each dialog of the menus, and cancels it afterwards."""
    for path, action in menu_commands(linguist.frame):
        if path.endswith("…") and action.isEnabled():
            action.trigger()
            for dialog in linguist.frame.findChildren(QDialog):
                if dialog.isVisible():
                    # The file dialog is the system's.
                    if not isinstance(dialog, QFileDialog):
                        linguist.activate(dialog)
                        yield path, dialog
                    dialog.reject()
            linguist.activate(linguist.frame)


def _has_own(widget, method):
    return any(
        it.__module__.startswith("widgets.") and method in vars(it) for it in type(widget).mro()
    )


def controls(view):
    for widget in [view, *view.findChildren(QWidget)]:
        is_part = any(isinstance(each, _WHOLES) for each in lineage(widget.parentWidget()))
        operable = (
            isinstance(widget, (*_WHOLES, QAbstractButton, QSlider))
            or _has_own(widget, "mousePressEvent")
            or (widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy())
        ) and not isinstance(widget, QLabel)
        # A toolbar's » button holds only what the menus have too.
        is_part |= widget.objectName() == "qt_toolbar_ext_button"
        if operable and not is_part and widget.isVisible() and widget.isEnabled():
            yield widget


def _spoken_name(widget):
    if isinstance(widget, QComboBox):
        # Linux would read out only its value.
        labels = widget.window().findChildren(QLabel)
        return widget.accessibleName() or any(each.buddy() is widget for each in labels)
    if isinstance(widget, QTabBar):
        return all(widget.tabText(at) for at in range(widget.count()) if widget.isTabVisible(at))
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def _reached_by_tab(view):
    """Shift+Tab, since two editors have their own use for Tab."""
    view.setFocus()
    reached = []
    while (focus := QApplication.focusWidget()) not in reached:
        reached.append(focus)
        if isinstance(focus, QPlainTextEdit) and not focus.tabChangesFocus():
            focus.window().focusPreviousChild()
        else:
            QTest.keyClick(focus, Qt.Key.Key_Backtab, Qt.KeyboardModifier.ShiftModifier)
    return reached


def _is_blank(widget):
    picture = widget.grab(widget.rect().adjusted(4, 4, -4, -4)).toImage()
    plain = picture.copy()
    plain.fill(picture.pixel(0, 0))
    return picture == plain


def _is_clipped(label):
    if not label.wordWrap():
        return label.sizeHint().width() > label.width() and not label.toolTip()
    longest = max(map(label.fontMetrics().horizontalAdvance, label.text().split()))
    return longest > label.width() or label.heightForWidth(label.width()) > label.height()


def _describe(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else widget.accessibleName()
    return f"{type(widget).__name__} “{text}”"


def faults(frame, view):
    in_menus = {action for _, action in menu_commands(frame)}
    reached = _reached_by_tab(view if view.focusProxy() else view.focusWidget() or view)
    for control in controls(view):
        if not _spoken_name(control):
            yield f"{_describe(control)} has no accessible name"
        is_command = isinstance(control, QToolButton) and control.defaultAction() in in_menus
        by_arrows = isinstance(control, QRadioButton) and not control.isChecked()
        # Its points are the rows of the table beside it.
        by_arrows |= isinstance(control, SensePlot)
        if not (is_command or by_arrows or control in reached or control.focusProxy() in reached):
            yield f"{_describe(control)} is out of the keyboard's reach"
    for widget in [view, *view.findChildren(QWidget)]:
        if not widget.isVisible() or isinstance(widget, QHeaderView):
            continue
        drawn = _has_own(widget, "paintEvent") and not isinstance(widget, QPlainTextEdit)
        if drawn or isinstance(widget, QAbstractItemView):
            area = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
            if min(area.width(), area.height()) > _TOO_SMALL_FOR_ADVICE and _is_blank(area):
                yield f"{_describe(widget)} is empty and does not say what to do"
        if isinstance(widget, QLabel) and widget.text() and _is_clipped(widget):
            yield f"“{widget.text()[:40]}” is clipped"
