"""The phrase-based system, as the workbench sees it. Numba loads when it trains or translates."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from models.progress import Progress
from models.translation.protocol import Checkpoint, Lessons, Loss, Settings
from models.translation.statistical.state import MODEL, State

if TYPE_CHECKING:
    from models.translation.statistical.translator import PhraseTranslator


class StatisticalSystem:
    needs_analysis = True
    needs_links = True

    def train(
        self,
        folder: Path,
        lessons: Lessons,
        settings: Settings,
        progress: Progress,
        report: Callable[[Loss], None],
    ) -> None:
        from models.translation.statistical.training import Training

        Training(folder, lessons, progress, report).run()

    def checkpoints(self, folder: Path) -> list[Checkpoint]:
        """Only one: the round of tuning whose weights did best."""
        checkpoint = State.read(folder).checkpoint
        return [checkpoint] if checkpoint and (folder / MODEL).exists() else []

    def load(self, folder: Path, checkpoint: int) -> PhraseTranslator:
        from models.translation.statistical.model import Model, load
        from models.translation.statistical.translator import PhraseTranslator

        return PhraseTranslator(load(folder / MODEL, Model))
