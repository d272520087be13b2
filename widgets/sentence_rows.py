"""The sentences that the list and the corpus view show, loaded a page at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, Qt

from models.corpus.pair import Language
from models.corpus.places import place_of
from models.corpus.status import status_of
from models.resources.protocol import ResourceInfo
from models.text.scripts import show
from widgets.grid_cells import proposal_text
from widgets.labels import tooltip
from widgets.marks import STATUS_NAMES
from widgets.shown import Shown
from widgets.tables import ROOT, Index, Role

_PAGE = 16
_PAGES_KEPT = 64
_HEADINGS = ("No.", "Status", "English", "Hindi reference")


def sentence_text(shown: Shown, language: Language) -> str:
    text = shown.pair.side(language).text.strip()
    return show(text, shown.script) if language is Language.HINDI else text


def _whole_output(shown: Shown, name: str) -> str:
    """A resource's translation or else its first choice for each word, in English order."""
    output = shown.results.outputs.get(name)
    if output is None:
        return "…"
    if whole := next((proposal for proposal in output.proposals if not proposal.english), None):
        return f"({whole.origin}) " * bool(whole.origin) + show(whole.meaning, shown.script)
    words: list[str] = []
    covered: set[int] = set()
    for proposal in sorted(output.proposals, key=lambda proposal: proposal.english[:1]):
        if covered.isdisjoint(proposal.english):
            covered.update(proposal.english)
            words.append(proposal_text(shown, proposal))
    return " ".join(filter(None, words)) or output.error


class SentenceRows(QAbstractTableModel):
    def __init__(self, load: Callable[[list[int]], list[Shown]]) -> None:
        super().__init__()
        self._load = load
        self._pages: dict[int, list[Shown]] = {}
        self._resources: Sequence[ResourceInfo] = ()
        self.ids: NDArray[np.int64] = np.empty(0, np.int64)
        self._numbers = self.ids

    def show_ids(self, ids: NDArray[np.int64], numbers: NDArray[np.int64]) -> None:
        """Takes the sentences' ids and their numbers in the corpus."""
        self.beginResetModel()
        self.ids, self._numbers = ids, numbers
        self._pages.clear()
        self.endResetModel()

    def show_resources(self, resources: Sequence[ResourceInfo]) -> None:
        self.beginResetModel()
        self._resources = resources
        self.endResetModel()

    def forget(self) -> None:
        """What is loaded may be out of date. The views need only a repaint."""
        self._pages.clear()

    def renew(self, shown: Shown) -> None:
        """One sentence has changed."""
        if (row := self.row_of(shown.pair.id)) is not None:
            page, place = divmod(row, _PAGE)
            if page in self._pages:
                self._pages[page][place] = shown
            self.dataChanged.emit(self.index(row, 0), self.index(row, self.columnCount() - 1))

    def row_of(self, sentence_id: int) -> int | None:
        return place_of(self.ids, sentence_id)

    def number(self, row: int) -> int:
        return int(self._numbers[row])

    def shown(self, row: int) -> Shown:
        page, place = divmod(row, _PAGE)
        if page not in self._pages:
            if len(self._pages) >= _PAGES_KEPT:
                del self._pages[next(iter(self._pages))]
            self._pages[page] = self._load(self.ids[page * _PAGE : (page + 1) * _PAGE].tolist())
        return self._pages[page][place]

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.ids)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(_HEADINGS) + len(self._resources)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return (*_HEADINGS, *(info.title for info in self._resources))[section]
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        shown, column = self.shown(index.row()), index.column()
        if column == 0:
            text = str(self.number(index.row()))
        elif column == 1:
            text = STATUS_NAMES[status_of(shown.pair)]
        elif column < len(_HEADINGS):
            text = sentence_text(shown, Language.ENGLISH if column == 2 else Language.HINDI)
        else:
            text = _whole_output(shown, self._resources[column - len(_HEADINGS)].name)
        return text if role == Role.DisplayRole else tooltip(text)
