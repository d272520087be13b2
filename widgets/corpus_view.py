"""A row for each sentence, a column for each whole-sentence output."""

from widgets.empty import NO_SENTENCE
from widgets.sentence_rows import SentenceRows
from widgets.tables import Table

_NARROW_COLUMNS_EM = (4.5, 7.5)
_TEXT_COLUMN_EM = 24


class CorpusView(Table):
    def __init__(self, rows: SentenceRows) -> None:
        super().__init__("Corpus", lines=2, when_empty=NO_SENTENCE)
        self._rows = rows
        self.setWordWrap(True)
        self.setAlternatingRowColors(True)
        self.setModel(rows)
        self.horizontalHeader().setDefaultSectionSize(_TEXT_COLUMN_EM * self.em())
        self.set_widths(_NARROW_COLUMNS_EM)

    def visible_ids(self) -> list[int]:
        first = max(self.rowAt(0), 0)
        count = self.viewport().height() // self.verticalHeader().defaultSectionSize() + 2
        return [int(each) for each in self._rows.ids[first : first + count]]
