"""The one way to run something outside the window: quick questions and long jobs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt

from app.log import UNEXPECTED
from app.window.worker import Task, Worker
from models.progress import Progress, silent
from widgets.frame import Frame
from widgets.job_bar import JobBar, ProgressDialog

Done = Callable[[Any], object]


class Jobs:
    """Functions run in another process and get the project's workspace as first argument."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._project: Path | None = None
        self._lanes: dict[str, Worker] = {}
        self._running: dict[str, tuple[Worker, JobBar]] = {}
        self._modal: Worker | None = None
        self._aside: Worker | None = None
        self._ending: list[Worker] = []

    def switch_to(self, project: Path | None) -> None:
        """Stops everything, so that no late result can land in another project."""
        for title in list(self._running):
            self.cancel(title)
        self.renew_lanes()
        self.stop_aside()
        if self._modal:
            self._retire(self._modal)
        self._project, self._modal = project, None

    def renew_lanes(self) -> None:
        """Drops the open questions. The next go to new processes, which read everything afresh."""
        while self._lanes:
            self._retire(self._lanes.popitem()[1])

    def ask(
        self, lane: str, topic: str, function: Callable[..., Any], *arguments: Any, done: Done
    ) -> None:
        """A quick question, which supersedes the last on its topic.

        A lane is a process that stays, with its models loaded, and answers one at a time.
        """
        if lane not in self._lanes:
            self._lanes[lane] = Worker(self._project)
        self._lanes[lane].submit(topic, Task(function, arguments, done, self._unanswered))

    def _unanswered(self, message: str) -> None:
        is_bug = message.startswith(UNEXPECTED)
        (self._frame.complain_once if is_bug else self._frame.say)(message)

    def withdraw(self, lane: str, topic: str) -> None:
        """The open question on this topic, if there is one, gets no answer."""
        if lane in self._lanes:
            self._lanes[lane].withdraw(topic)

    def start(
        self,
        title: str,
        function: Callable[..., Any],
        *arguments: Any,
        done: Done,
        progress: Progress = silent,
        tidy: Callable[[], object] | None = None,
    ) -> None:
        """A job with progress and cancel in the status bar. Replaces one of the same title.

        The function gets a progress callable as its last argument. `tidy` runs on the worker's
        thread once its process has gone, for a cancelled job may be killed before it can tidy up.
        """
        self.cancel(title)
        worker, bar = Worker(self._project, background=True), JobBar(title)
        if tidy:
            worker.finished.connect(tidy, Qt.ConnectionType.DirectConnection)
        self._running[title] = worker, bar
        self._frame.statusBar().addPermanentWidget(bar)
        bar.cancel.clicked.connect(lambda: self.cancel(title))

        def report(stage: str, steps: int, total: int) -> None:
            bar.show_progress(stage, steps, total)
            progress(stage, steps, total)

        def ending(then: Done) -> Done:
            def end(value: Any) -> None:
                self.cancel(title)
                self._frame.attempt(lambda: then(value))

            return end

        task = Task(function, arguments, ending(done), ending(self._frame.complain), report)
        worker.submit(title, task)

    def start_modal(
        self,
        title: str,
        function: Callable[..., Any],
        *arguments: Any,
        done: Done,
        cancelled: Callable[[], object],
    ) -> None:
        """A job that writes to a project file, which no edit may do meanwhile.

        The function gets no workspace, and a progress callable as its last argument.
        """
        worker, dialog = Worker(None), ProgressDialog(self._frame, title)
        self._modal = worker

        def ending(then: Done) -> Done:
            def end(value: Any) -> None:
                self._modal = None
                self._retire(worker)
                dialog.accept()
                self._frame.attempt(lambda: then(value))

            return end

        def cancel(_: None) -> None:
            worker.wait()
            cancelled()

        dialog.rejected.connect(lambda: ending(cancel)(None))
        dialog.open()
        failed = ending(self._frame.complain)
        worker.submit(
            title, Task(function, arguments, ending(done), failed, dialog.bar.show_progress)
        )

    def start_aside(self, task: Task) -> None:
        """Work for a dialog that shows its own progress. It gets no workspace."""
        self._aside = self._aside or Worker(None)
        self._aside.submit("aside", task)

    def stop_aside(self, *, only_if_busy: bool = False) -> None:
        if self._aside and (self._aside.busy() or not only_if_busy):
            self._retire(self._aside)
            self._aside = None

    def running(self) -> list[str]:
        return list(self._running)

    def busy(self, lane: str) -> bool:
        return lane in self._lanes and self._lanes[lane].busy()

    def idle(self) -> bool:
        return not (self._running or self._modal or any(map(self.busy, self._lanes)))

    def cancel(self, title: str) -> None:
        if title in self._running:
            worker, bar = self._running.pop(title)
            self._retire(worker)
            self._frame.statusBar().removeWidget(bar)
            bar.deleteLater()

    def _retire(self, worker: Worker) -> None:
        """Stops a worker and keeps it until its thread has ended."""
        worker.stop()
        self._ending = [*(each for each in self._ending if not each.isFinished()), worker]

    def wait(self) -> None:
        """For the stopped workers. Leaving with a thread alive would abort the program."""
        while self._ending:
            self._ending.pop().wait()
