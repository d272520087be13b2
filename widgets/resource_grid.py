"""The grid of synchronized columns: Source and Reference frozen, the resources scrolling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QWidget

from models.corpus.pair import Language
from models.resources.protocol import ResourceInfo
from models.text.tokens import word_ids
from widgets.grid_cells import Cell, reference_cells, resource_cells, source_cells
from widgets.grid_model import CellDelegate, GridModel, Track
from widgets.shown import Selection, Shown
from widgets.tables import Table

_STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_OFF = Qt.ScrollBarPolicy.ScrollBarAlwaysOff


@dataclass(frozen=True)
class Arrangement:
    """Resources by name."""

    order: tuple[str, ...] = ()
    hidden: frozenset[str] = frozenset()
    transposed: bool = False

    def ordered(self, resources: Sequence[ResourceInfo]) -> list[ResourceInfo]:
        rank = {name: place for place, name in enumerate(self.order)}
        return sorted(resources, key=lambda info: rank.get(info.name, len(rank)))

    def visible(self, resources: Sequence[ResourceInfo]) -> list[ResourceInfo]:
        return [info for info in self.ordered(resources) if info.name not in self.hidden]


class ResourceGrid(QWidget):
    """Signals:
    word_chosen: an English position.
    cell_clicked: a cell that has something to adopt.
    hovered: the English positions under the mouse.
    rearranged: the arrangement after a heading was dragged.
    """

    word_chosen = Signal(int)
    cell_clicked = Signal(object)
    hovered = Signal(object)
    rearranged = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Resource grid")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.frozen, self.scrolling = Table("Source and reference"), Table("Resources")
        self.scrolling.when_empty = "Choose a sentence, and its columns under Resources › Columns."
        self._models = {self.frozen: GridModel(), self.scrolling: GridModel()}
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(0)
        self._shown: Shown | None = None
        self._selection = Selection()
        self._resources: Sequence[ResourceInfo] = ()
        self._arrangement = Arrangement()
        self._track = 0
        for view, model in self._models.items():
            view.setModel(model)
            view.setItemDelegate(CellDelegate(view))
            view.setSelectionMode(view.SelectionMode.NoSelection)
            view.setVerticalScrollMode(view.ScrollMode.ScrollPerPixel)
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            view.setMouseTracking(True)
            view.setAutoScroll(False)
            view.clicked.connect(partial(self._clicked, view))
            view.entered.connect(lambda index, m=model: self.hovered.emit((m.place(index)[0],)))
            self._box.addWidget(view)
        self.scrolling.viewport().installEventFilter(self)
        for bar in (self.frozen.horizontalScrollBar(), self.frozen.verticalScrollBar()):
            bar.setProperty("role", "spacer")
        for view, other in ((self.frozen, self.scrolling), (self.scrolling, self.frozen)):
            view.verticalScrollBar().valueChanged.connect(partial(self._follow, other, False))
            view.horizontalScrollBar().valueChanged.connect(partial(self._follow, other, True))
        for header in (self.scrolling.horizontalHeader(), self.scrolling.verticalHeader()):
            header.sectionMoved.connect(partial(self._moved, header))

    def arrange(self, resources: Sequence[ResourceInfo], arrangement: Arrangement) -> None:
        self._resources, self._arrangement = resources, arrangement
        self._track = 0
        across = arrangement.transposed
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.TopToBottom if across else direction.LeftToRight)
        self.frozen.setVerticalScrollBarPolicy(_OFF)
        self.frozen.setHorizontalScrollBarPolicy(_OFF)
        self.frozen.verticalHeader().show()
        self.scrolling.verticalHeader().setVisible(across)
        self.scrolling.horizontalHeader().setVisible(not across)
        self.scrolling.verticalHeader().setSectionsMovable(across)
        self.scrolling.horizontalHeader().setSectionsMovable(not across)
        self.show_pair(self._shown)

    def show_pair(self, shown: Shown | None) -> None:
        same = shown and self._shown and shown.pair.id == self._shown.pair.id
        self._shown = shown
        fixed, tracks, ids = [], [], []
        if shown:
            ids = word_ids(shown.pair.english.forms)
            fixed = [
                Track("Source", "The English words", source_cells(shown)),
                Track(
                    "Reference",
                    "Each word's Hindi: decided, else suggested",
                    reference_cells(shown),
                ),
            ]
            tracks = [
                Track(info.title, info.description, resource_cells(shown, info))
                for info in self._arrangement.visible(self._resources)
            ]
        self._models[self.frozen].show_tracks(fixed, ids, self._arrangement.transposed)
        self._models[self.scrolling].show_tracks(tracks, ids, self._arrangement.transposed)
        self._fit()
        if not same:
            self.scrolling.verticalScrollBar().setValue(0)
        self._repaint()

    def show_selection(self, selection: Selection) -> None:
        self._selection = selection
        self._repaint()
        self._reveal()

    def reveal_resource(self, name: str) -> None:
        """Scrolls to its cell for the selected word, unless its column is hidden."""
        names = [info.name for info in self._arrangement.visible(self._resources)]
        if name in names:
            self._track = names.index(name) + 2
            self._reveal()

    def show_hover(self, english: tuple[int, ...]) -> None:
        for view, model in self._models.items():
            if model.hovered != english:
                model.hovered = english
                view.viewport().update()

    def cell(self, word: int, title: str) -> Cell:
        return next(track for track in self._tracks() if track.title == title).cells[word]

    def focused_cell(self) -> Cell | None:
        """The resource's cell that the keyboard is on, if any."""
        word = self._selection.english
        if not self.hasFocus() or word is None or self._track < 2:
            return None
        return self._tracks()[self._track].cells[word]

    def _tracks(self) -> list[Track]:
        return [track for model in self._models.values() for track in model.tracks]

    def _repaint(self) -> None:
        word = self._selection.english
        for offset, (view, model) in zip((0, 2), self._models.items(), strict=True):
            model.selected = self._selection.chosen(Language.ENGLISH)
            model.current = (
                (word, self._track - offset) if self.hasFocus() and word is not None else None
            )
            view.viewport().update()

    def _reveal(self) -> None:
        if self._selection.english is None:
            return
        across = self._arrangement.transposed
        for offset, (view, model) in zip((0, 2), self._models.items(), strict=True):
            if 0 <= self._track - offset < len(model.tracks):
                view.scrollTo(model.index_of(self._selection.english, self._track - offset))
                bar = view.horizontalScrollBar() if across else view.verticalScrollBar()
                other = self.scrolling if view is self.frozen else self.frozen
                self._follow(other, across, bar.value())

    def _follow(self, view: Table, horizontal: bool, value: int) -> None:
        if horizontal == self._arrangement.transposed:
            (view.horizontalScrollBar() if horizontal else view.verticalScrollBar()).setValue(value)

    def _fit(self) -> None:
        """Sizes both views so that their words line up and scroll over the same range."""
        frozen, scrolling, tracks = self.frozen, self.scrolling, self._tracks()
        em, measure = frozen.em(), frozen.fontMetrics().horizontalAdvance
        frozen.setMinimumSize(0, 0)
        frozen.setMaximumSize(1 << 20, 1 << 20)
        frame = 2 * frozen.frameWidth()
        if self._arrangement.transposed:
            heading = max((measure(track.title) for track in tracks), default=0) + 2 * em
            for word, cells in enumerate(zip(*(track.cells for track in tracks), strict=True)):
                width = min(max(measure(cell.text) for cell in cells) + int(2.5 * em), 13 * em)
                for view in self._models:
                    view.setColumnWidth(word, width)
            for view in self._models:
                view.verticalHeader().setFixedWidth(heading)
            rows = frozen.horizontalHeader().sizeHint().height() + frozen.verticalHeader().length()
            frozen.setFixedHeight(rows + frame)
        else:
            frozen.verticalHeader().setFixedWidth(measure("00") + 2 * em)
            widths = [
                self._width_for(track, 13 if at < 2 else 10) for at, track in enumerate(tracks)
            ]
            spare = self.width() - 2 * frame - frozen.verticalHeader().width() - sum(widths)
            spare -= scrolling.verticalScrollBar().sizeHint().width()
            widths = [width + max(spare, 0) // len(widths) for width in widths]
            for view, own in ((frozen, widths[:2]), (scrolling, widths[2:])):
                for column, width in enumerate(own):
                    view.setColumnWidth(column, width)
            frozen.setFixedWidth(frozen.verticalHeader().width() + sum(widths[:2]) + frame)
        self._match_viewports()

    def _width_for(self, track: Track, most_ems: int) -> int:
        """In coarse steps, so that the columns seldom move from one sentence to the next."""
        em, measure = self.frozen.em(), self.frozen.fontMetrics().horizontalAdvance
        longest = sorted((cell.text for cell in track.cells), key=len)[-3:]
        content = max(map(measure, longest), default=0) + 2.2 * em
        step = 2 * em
        width = min(ceil(content / step) * step, most_ems * em)
        return max(measure(track.title) + int(1.5 * em), width)

    def _match_viewports(self) -> None:
        """The frozen view gives up the room that the other's scroll bar takes."""
        across, scrolling = self._arrangement.transposed, self.scrolling
        bar = scrolling.verticalScrollBar() if across else scrolling.horizontalScrollBar()
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if bar.maximum() else _OFF
        self.frozen.setVerticalScrollBarPolicy(policy if across else _OFF)
        self.frozen.setHorizontalScrollBarPolicy(_OFF if across else policy)

    def _clicked(self, view: Table, index: QModelIndex) -> None:
        word, track = self._models[view].place(index)
        cell = self._models[view].tracks[track].cells[word]
        self._track = track + (2 if view is self.scrolling else 0)
        self.word_chosen.emit(word)
        if cell.offers:
            self.cell_clicked.emit(cell)

    def _moved(self, header: QHeaderView, _: int, old: int, new: int) -> None:
        # The model holds the order, so the header itself is put back.
        header.blockSignals(True)
        header.moveSection(new, old)
        header.blockSignals(False)
        self._move_resource(old, new)

    def _move_resource(self, old: int, new: int) -> None:
        names = [info.name for info in self._arrangement.visible(self._resources)]
        names.insert(new, names.pop(old))
        self.rearranged.emit(replace(self._arrangement, order=tuple(names)))
        self._track = new + 2
        self._repaint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, word = _STEPS.get(Qt.Key(event.key())), self._selection.english
        if step is None or word is None or self._shown is None:
            event.ignore()
            return
        words, tracks = step[::-1] if self._arrangement.transposed else step
        track = min(max(self._track + tracks, 0), len(self._tracks()) - 1)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and min(track, self._track) > 1:
            self._move_resource(self._track - 2, track - 2)
        self._track = track
        self.word_chosen.emit(min(max(word + words, 0), len(self._shown.pair.english.forms) - 1))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._repaint()
        elif event.type() == QEvent.Type.Leave:
            self.hovered.emit(())
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._match_viewports()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
