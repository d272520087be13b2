"""The form in which a word's lemma, tag, head and relation are corrected."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QWidget

from models.analysis.words import Word
from models.errors import SangamError
from models.text.scripts import Script, show
from widgets.forms import Form

_TAGS = {
    "ADJ": "adjective",
    "ADP": "preposition or postposition",
    "ADV": "adverb",
    "AUX": "auxiliary",
    "CCONJ": "coordinating conjunction",
    "DET": "determiner",
    "INTJ": "interjection",
    "NOUN": "noun",
    "NUM": "number",
    "PART": "particle",
    "PRON": "pronoun",
    "PROPN": "proper noun",
    "PUNCT": "punctuation",
    "SCONJ": "subordinating conjunction",
    "SYM": "symbol",
    "VERB": "verb",
    "X": "other",
}
_RELATIONS = (
    "acl acl:relcl advcl advcl:relcl advmod amod appos aux aux:pass case cc cc:preconj ccomp clf "
    "compound compound:prt conj cop csubj csubj:pass dep det det:predet discourse dislocated expl "
    "fixed flat goeswith iobj list mark nmod nmod:poss nmod:unmarked nsubj nsubj:pass nummod obj "
    "obl obl:agent obl:tmod obl:unmarked orphan parataxis punct reparandum root vocative xcomp"
).split()


class WordForm(Form):
    """For a word that has a relation, it also asks for head and relation."""

    def __init__(
        self, parent: QWidget, forms: Sequence[str], position: int, word: Word, script: Script
    ) -> None:
        explanation = "If the new head hangs from this word, it takes this word's place."
        title = f"Correct {show(forms[position], script)}"
        super().__init__(parent, title, explanation if word.relation else "")
        self._word = word
        self._lemma = self.add_text("Lemma", word.lemma, script=script)
        self.tag, self.head = QComboBox(self), QComboBox(self)
        self.relation = QComboBox(self, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        for tag in dict.fromkeys([*_TAGS, word.pos]):
            self.tag.addItem(f"{tag} ({_TAGS.get(tag, 'other')})", tag)
        self.tag.setCurrentIndex(self.tag.findData(word.pos))
        self.add("Tag", self.tag)
        for field in (self.head, self.relation):
            field.setVisible(bool(word.relation))
        if word.relation:
            self._add_attachment(forms, position)

    def _add_attachment(self, forms: Sequence[str], position: int) -> None:
        self.head.addItem("None: this word is the root")
        for at, form in enumerate(forms):
            if at != position:
                before = f" (after {forms[at - 1]})" if at and forms.count(form) > 1 else ""
                self.head.addItem(form + before, at)
        if self._word.head is not None:
            self.head.setCurrentIndex(self.head.findData(self._word.head))
        self.relation.addItems(_RELATIONS)
        self.relation.setCurrentText(self._word.relation)
        self.add("Head", self.head)
        self.add("Relation", self.relation)

    def start_at_relation(self, head: int | None) -> None:
        if head is not None:
            self.head.setCurrentIndex(self.head.findData(head))
        self.relation.setFocus()
        if field := self.relation.lineEdit():
            field.selectAll()

    def word(self) -> Word:
        word = replace(self._word, lemma=self._lemma().strip(), pos=self.tag.currentData())
        if not word.relation:
            return word
        relation = self.relation.currentText().strip().lower()
        universal, _, subtype = relation.partition(":")
        if universal not in _RELATIONS or (subtype and not subtype.isalpha()):
            raise SangamError("Choose a relation of Universal Dependencies, such as nsubj or obj.")
        return replace(word, head=self.head.currentData(), relation=relation)
