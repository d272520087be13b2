"""The neural system as the workbench sees it. JAX is imported only to train or translate."""

import time
from collections.abc import Callable
from pathlib import Path

from models.progress import Progress
from models.translation.neural.budget import Budget
from models.translation.neural.folder import Folder
from models.translation.protocol import Checkpoint, Lessons, Loss, Settings, Translator


class NeuralSystem:
    needs_analysis = False
    needs_links = True

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock

    def train(
        self,
        folder: Path,
        lessons: Lessons,
        settings: Settings,
        progress: Progress,
        report: Callable[[Loss], None],
    ) -> None:
        budget = Budget(60 * settings.minutes, self._clock)
        progress("Preparing the network", 0, 0)
        from models.translation.neural.training import Run, prepare

        files = Folder(folder)
        design = prepare(files, lessons, settings.attention)
        Run(files, design, lessons, budget, report).train(progress)

    def checkpoints(self, folder: Path) -> list[Checkpoint]:
        return Folder(folder).checkpoints()

    def load(self, folder: Path, checkpoint: int) -> Translator:
        from models.translation.neural.translator import NeuralTranslator

        files = Folder(folder)
        return NeuralTranslator(files.design(), files.parameters(checkpoint))
