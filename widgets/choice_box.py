"""A drop-down list of values, each under its title."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox


class ChoiceBox[Value](QComboBox):
    def __init__(self, name: str, values: Mapping[str, Value], tip: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(tip or name)
        self.addItems(list(values))
        self._values = list(values.values())

    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def choose(self, value: Value) -> None:
        self.setCurrentIndex(self._values.index(value))
