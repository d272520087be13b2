"""The systems that can be trained, with the loss and the checkpoints of the one selected."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolBar, QVBoxLayout, QWidget

from models.translation.kinds import KINDS, Kind
from models.translation.shelf import Slot
from widgets.labels import label
from widgets.plot import Line, Plot
from widgets.tables import RowsModel, Table

_WIDTHS_IN_EM = (14, 17)


class TrainingPanel(QWidget):
    """Signals:
    checkpoint_chosen: its number, or None for the one with the lowest loss.
    """

    checkpoint_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._running: Kind | None = None
        self.rows: RowsModel[Slot] = RowsModel(
            {
                "System": lambda slot: slot.kind.title,
                "State": lambda slot: "Training…" if slot.kind == self._running else slot.state,
                "In use": lambda slot: slot.basis,
            }
        )
        self.table = table = Table("Translation systems")
        table.show_model(self.rows, _WIDTHS_IN_EM)
        table.setSizeAdjustPolicy(table.SizeAdjustPolicy.AdjustToContents)
        table.selectionModel().currentRowChanged.connect(self._show_selected)
        self.plot = Plot("Loss")
        self.tools, self.checkpoints = QToolBar(), QComboBox()
        self.checkpoints.setAccessibleName("Checkpoint")
        self.checkpoints.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.checkpoints.activated.connect(
            lambda: self.checkpoint_chosen.emit(self.checkpoints.currentData())
        )
        choice = QHBoxLayout()
        choice.addWidget(label("Translate with checkpoint"))
        choice.addWidget(self.checkpoints)
        self._key = label(role="muted", wrap=True)
        choice.addWidget(self._key, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        column.addWidget(table)
        column.addWidget(self.tools)
        column.addWidget(self.plot, 1)
        column.addLayout(choice)
        self.setFocusProxy(table)

    def slot(self) -> Slot | None:
        return self.rows.at(self.table.currentIndex())

    def select(self, kind: Kind) -> None:
        self.table.selectRow(KINDS.index(kind))

    def show_slots(self, slots: Sequence[Slot], running: Kind | None) -> None:
        row, self._running = max(self.table.currentIndex().row(), 0), running
        if len(slots) == len(self.rows.rows):
            self.rows.rows = slots
            self.table.viewport().update()
        else:
            self.rows.show_rows(slots)
            self.table.selectRow(row)
        self._show_selected()

    def _show_selected(self) -> None:
        if (slot := self.slot()) is None:
            return
        latest, in_use, step = slot.latest, slot.in_use, slot.kind.step.capitalize()
        losses = latest.losses if latest else ()
        lines = [
            Line(name, [(loss.at, loss.value) for loss in losses if loss.held_out == held_out])
            for name, held_out in (("Training pairs", False), ("Held-out pairs", True))
        ]
        self.plot.when_empty = (
            "The loss will appear once the pairs are prepared."
            if slot.kind == self._running
            else "Press T to train this system on the project's pairs."
        )
        marked = in_use.checkpoint if in_use and in_use == latest else None
        measure = "Loss" if slot.kind.attention else "Loss: 100 less BLEU"
        self.plot.setAccessibleName(f"{measure} (lower is better)")
        self.plot.show_lines(lines, f"{step}s", marked)
        self._key.setText("The upright line marks it in the plot." if marked else "")
        box = self.checkpoints
        wanted: list[tuple[str, int | None]] = [("The one with the lowest loss", None)]
        for each in in_use.checkpoints if in_use else ():
            wanted.append((f"{step} {each.number}: loss {each.loss:.3f}", each.number))
        # Filling it anew would close the list under the linguist's hand.
        if not box.view().isVisible():
            box.clear()
            for text, number in wanted:
                box.addItem(text, number)
            box.setCurrentIndex(max(box.findData(in_use and in_use.chosen), 0))
        box.setEnabled(in_use is not None)
