"""Where each token of a pair lies: English above, Hindi below, both wrapped."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from models.corpus.pair import Language
from models.text.tokens import word_ids
from widgets.shown import Shown, Token

_PITCH, _LEAST_GAP = 2.9, 2


def _unit(metrics: QFontMetricsF) -> float:
    return metrics.capHeight() * 1.4


def shortest_height(metrics: QFontMetricsF) -> float:
    """Of a pair with one line in each language."""
    return _unit(metrics) * (2 * _PITCH + 1 + _LEAST_GAP)


@dataclass
class Chip:
    text: str
    number: int | None
    box: QRectF


class PairLayout:
    def __init__(self, shown: Shown, metrics: QFontMetricsF, width: float, height: float) -> None:
        """Takes up to `height` for the lines between the sentences, and more if it must."""
        self.unit = unit = _unit(metrics)
        self.chips: dict[Token, Chip] = {}
        margin, chip_height, pitch = unit * 0.7, unit * 1.85, unit * _PITCH
        heights = {}
        for language in Language:
            x = y = 0.0
            for position, number in enumerate(word_ids(shown.pair.side(language).forms)):
                text = shown.phrase(language, (position,))
                extent = min(metrics.horizontalAdvance(text) + unit * 0.6, width - 2 * margin)
                if x and x + extent > width - 2 * margin:
                    x, y = 0.0, y + pitch
                box = QRectF(margin + x, y, extent, chip_height)
                self.chips[language, position] = Chip(text, number, box)
                x += extent + unit * 0.3
            heights[language] = y + pitch
        words = sum(heights.values()) + unit
        gap = min(max(height - words, unit * _LEAST_GAP), unit * 8)
        self.least_height = words + unit * _LEAST_GAP
        top = max(height - words - gap, 0) / 2 + unit * 0.5
        self.tops = {
            Language.ENGLISH: top + pitch - chip_height,
            Language.HINDI: top + heights[Language.ENGLISH] + gap,
        }
        for (language, _), chip in self.chips.items():
            chip.box.translate(0, self.tops[language])

    def token_at(self, point: QPointF) -> Token | None:
        return next((token for token, chip in self.chips.items() if chip.box.contains(point)), None)

    def runs(self, language: Language, positions: tuple[int, ...]) -> list[QRectF]:
        """A box for each stretch of these tokens that is adjacent on one line."""
        boxes: list[QRectF] = []
        for position in positions:
            box = self.chips[language, position].box
            if boxes and position - 1 in positions and boxes[-1].top() == box.top():
                boxes[-1] = boxes[-1].united(box)
            else:
                boxes.append(box)
        return boxes
