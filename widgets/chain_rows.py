"""A sentence as the chains' page shows it: a box for each word, and each pronoun's label."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF

from models.chains.values import Reference, Standing
from models.corpus.pair import Pair
from models.text.scripts import Script, show
from models.text.tokens import is_punctuation
from widgets.signs import Mark
from widgets.theme import Colours, scaled

NO_ANTECEDENT = "none"

_LONGEST_LABEL = 9
"""In ems, like the next."""
SIGN_WIDTH = 1.0


def standing_mark(standing: Standing, theme: Colours) -> tuple[Mark, QColor]:
    return {
        Standing.SUGGESTED: (Mark.RING, theme.muted),
        Standing.CONFIRMED: (Mark.TICK, theme.good),
        Standing.FLAGGED: (Mark.ALERT, theme.caution),
    }[standing]


def word_font(font: QFont) -> QFont:
    return scaled(font, 1.25)


def small_font(font: QFont) -> QFont:
    return scaled(font, 0.92)


class SentenceLayout:
    """In coordinates from the top left of the Hindi."""

    def __init__(
        self,
        pair: Pair,
        references: Sequence[Reference],
        script: Script,
        font: QFont,
        em: float,
        width: float,
    ) -> None:
        large, small = QFontMetricsF(word_font(font)), QFontMetricsF(small_font(font))
        self.words = [show(form, script) for form in pair.hindi.forms]
        self.english = " ".join(pair.english.text.split())
        self.boxes: list[QRectF] = []
        self.labels: list[tuple[Reference, str, QRectF]] = []
        labelled = {each.phrase.tokens[0]: each for each in references}
        line: list[QRectF] = []
        x = y = label_end = 0.0

        def end_line() -> float:
            """Only a line with labels gets room for them."""
            drop = 1.25 * em if label_end else 0
            for box in line:
                box.translate(0, y + drop)
            line.clear()
            return y + drop + 2.05 * em

        for at, word in enumerate(self.words):
            box, label = QRectF(0, 0, large.horizontalAdvance(word) + 2, 1.9 * em), QRectF()
            if reference := labelled.get(at):
                named = reference.antecedent
                text = show(named.form, script) if named else NO_ANTECEDENT
                length = min(small.horizontalAdvance(text) + 3, _LONGEST_LABEL * em)
                label = QRectF(0, -1.3 * em, length + SIGN_WIDTH * em, 1.3 * em)
                self.labels.append((reference, text, label))
                x = max(x, label_end)
            elif (
                x
                and is_punctuation(word)
                and pair.hindi.spans[at - 1][1] == pair.hindi.spans[at][0]
            ):
                x -= 0.3 * em
            if x and x + max(box.width(), label.width()) > width:
                x, y, label_end = 0, end_line(), 0
            for each in (box, label):
                each.moveLeft(x)
                line.append(each)
            self.boxes.append(box)
            label_end = label.right() + 0.4 * em if reference else label_end
            x = box.right() + 0.35 * em
        y = end_line()
        bounds = small.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, self.english)
        self.english_box = QRectF(0, y, width, bounds.height() if self.english else 0)
        self.height = self.english_box.bottom()

    def runs(self, tokens: Sequence[int]) -> list[QRectF]:
        """A box for each line that these tokens are on."""
        lines: dict[float, QRectF] = {}
        for box in (self.boxes[at] for at in tokens if at < len(self.boxes)):
            lines[box.top()] = lines.get(box.top(), box).united(box)
        return list(lines.values())

    def token_near(self, point: QPointF) -> int | None:
        def distance(at: int) -> tuple[float, float]:
            box = self.boxes[at]
            return abs(box.center().y() - point.y()), max(
                box.left() - point.x(), point.x() - box.right()
            )

        return min(range(len(self.boxes)), key=distance, default=None)
