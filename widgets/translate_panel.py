"""A new sentence with each system's translation, how that was made, and the post-edits."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.text.scripts import Script, show
from models.translation.offer import Offer
from models.translation.post_edits import PostEdit
from models.translation.protocol import Phrase
from models.translation.resource import TRAINED_ON
from widgets.heat_map import Heat, HeatMap
from widgets.tables import RowsModel, Table

POST_EDITED = "✎ Your post-edit"


class TranslatePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.script = Script.DEVANAGARI
        self.english = QLineEdit(placeholderText="An English sentence", clearButtonEnabled=True)
        self.english.setAccessibleName("English to translate")
        self.go, self.tools = QPushButton("Translate"), QToolBar()
        self.offers: RowsModel[Offer] = RowsModel(
            {
                "System": lambda offer: offer.system + f"\n({TRAINED_ON})" * offer.trained_on,
                "Translation": lambda offer: offer.error or self._hindi(offer.hindi),
            }
        )
        self.table = Table(
            "Translations", lines=2, when_empty="Type an English sentence above and press Enter."
        )
        self.table.show_model(self.offers, (11,), wrap=True)
        self.table.selectionModel().currentRowChanged.connect(self._explain)
        self.phrases: RowsModel[Phrase] = RowsModel(
            {
                "English": self._source,
                "Hindi": lambda phrase: self._hindi(" ".join(phrase.hindi)),
                "From": lambda phrase: phrase.origin,
            }
        )
        self._phrases = Table("Phrases used", when_empty="The phrases used will appear here.")
        self._phrases.setModel(self.phrases)
        self.map = HeatMap("Attention while translating")
        self._details = QStackedWidget()
        self._details.addWidget(self._phrases)
        self._details.addWidget(self.map)
        self.edits: RowsModel[PostEdit] = RowsModel(
            {
                "Post-edited": lambda edit: edit.english,
                "Your Hindi": lambda edit: self._hindi(edit.hindi or ""),
            }
        )
        self.edit_list = Table("Post-edits", when_empty="Your post-edits will be listed here.")
        self.edit_list.setModel(self.edits)
        for table in (self._phrases, self.edit_list):
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._lay_out()
        self.setFocusProxy(self.english)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.english, 1)
        top.addWidget(self.go)
        below = QSplitter(childrenCollapsible=False)
        below.addWidget(self._details)
        below.addWidget(self.edit_list)
        below.setSizes([3_000, 2_000])
        both = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        both.addWidget(self.table)
        both.addWidget(below)
        both.setSizes([2_000, 2_500])
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        column.addLayout(top)
        column.addWidget(both, 1)
        column.addWidget(self.tools)

    def offer(self) -> Offer | None:
        return self.offers.at(self.table.currentIndex())

    def show_offers(self, offers: Sequence[Offer], script: Script) -> None:
        """The cursor stays with its system."""
        current, self.script = self.offer(), script
        self.offers.show_rows(offers)
        rows = (at for at, it in enumerate(offers) if current and it.system == current.system)
        self.table.selectRow(next(rows, 0))
        self._explain()

    def point_at(self, edit: PostEdit | None) -> None:
        """The list's cursor is on the sentence shown or nowhere, for the keys act on that."""
        if edit:
            self.edit_list.selectRow(self.edits.rows.index(edit))
        else:
            self.edit_list.selectionModel().clear()
        self.edit_list.viewport().update()

    def _hindi(self, text: str) -> str:
        return show(text, self.script)

    def _source(self, phrase: Phrase) -> str:
        offer = self.offer()
        return " ".join(offer.english[at] for at in phrase.english) if offer else ""

    def _explain(self) -> None:
        offer = self.offer() or Offer("")
        made = offer.translation
        self.phrases.show_rows(made.phrases)
        self._phrases.when_empty = (
            "There are no phrases to show for this translation."
            if offer.english
            else "The phrases used will appear here."
        )
        if made.attention is not None:
            hindi = [self._hindi(word) for word in made.hindi]
            self.map.show_heat(Heat(offer.english, hindi, made.attention))
        self._details.setCurrentWidget(self._phrases if made.attention is None else self.map)
