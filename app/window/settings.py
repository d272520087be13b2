"""What the window remembers between starts, in a plain file beside the sample."""

from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QSettings

from models.folders import data_folder


class Settings(QSettings):
    def __init__(self) -> None:
        super().__init__(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def text(self, key: str, default: str = "") -> str:
        return str(self.value(key, default))

    def state(self, key: str) -> QByteArray:
        value = self.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def lines(self, key: str) -> list[str]:
        return [line for line in self.text(key).split("\n") if line]

    def set_lines(self, key: str, lines: Iterable[str]) -> None:
        self.setValue(key, "\n".join(lines))
