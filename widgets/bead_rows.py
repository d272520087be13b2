"""A pair as the sentence editor shows it: each side wrapped, a sentence to a paragraph."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from models.corpus.beads import sentence_cuts, word_cuts
from models.corpus.drafts import Piece
from models.corpus.pair import Language, Pair
from models.text.scripts import Script, show
from models.text.tokens import is_punctuation
from widgets.rule_highlighter import qt_length

_LINE_SEPARATOR, _NO_BREAK = "\u2028", "\u00a0"
_LEADING = 2.25
"""In heights of a capital, with room for the signs above and below Devanagari."""


@dataclass(frozen=True)
class BeadRow:
    pair: Pair
    doubtful: bool
    confirmed: bool


class Cell:
    """One side of a pair, laid out."""

    def __init__(
        self, pair: Pair, language: Language, script: Script, font: QFont, width: float
    ) -> None:
        side = pair.side(language)
        self.sentence_cuts = sentence_cuts(side, language)
        self._offsets = {0: 0}
        text, offset = "", 0
        for start, end in pairwise([0, *word_cuts(side, language), len(side.ids)]):
            word = " ".join(Piece(pair, start, end).text(language).split())
            word = show(word, script) if language is Language.HINDI else word
            if start:
                # A danda typed after a space is not to begin a line.
                space = _NO_BREAK if is_punctuation(word) else " "
                word = (_LINE_SEPARATOR if start in self.sentence_cuts else space) + word
                self._offsets[start] = offset + 1
            text, offset = text + word, offset + qt_length(word)
            self._offsets[end] = offset
        self.cuts = list(self._offsets)
        """Every place between two words, and both ends."""
        self.layout = QTextLayout(text, font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.layout.setTextOption(option)
        capital = QFontMetricsF(font).capHeight()
        self._leading, self.height = capital * _LEADING, 0.0
        self._tops: list[float] = []
        starts = {self._offsets[cut] for cut in self.sentence_cuts}
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(width)
            self.height += capital / 2 if line.textStart() in starts else 0
            line.setPosition(QPointF(0, self.height + capital * 1.6 - line.ascent()))
            self._tops.append(self.height)
            self.height += self._leading
        self.layout.endLayout()

    def caret(self, cut: int) -> QRectF:
        line = self.layout.lineForTextPosition(self._offsets[cut])
        x = line.cursorToX(self._offsets[cut])[0]  # type: ignore[index]
        return QRectF(
            x - 3 if cut != self.cuts[-1] else x + 1,
            self._tops[line.lineNumber()],
            2,
            self._leading,
        )

    def cut_near(self, point: QPointF) -> int:
        def distance(cut: int) -> tuple[float, float]:
            centre = self.caret(cut).center()
            return abs(centre.y() - point.y()), abs(centre.x() - point.x())

        return min(self.cuts, key=distance)
