"""Exceptions that nothing caught: each gets a dialog and a place in the log, and work goes on."""

import faulthandler
import sys
import threading
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from app.log import log_path, unexpected
from models.errors import CacheLostError, SangamError
from widgets.frame import Frame


class Errors(QObject):
    _raised = Signal(object)

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._frame = frame
        # Queued, since it may come from another thread or from the middle of a repaint.
        self._raised.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda _, error, __: self._raised.emit(error)
        threading.excepthook = lambda failure: self._raised.emit(failure.exc_value)
        with suppress(OSError):
            # A crash in Qt or another library leaves no exception, but it leaves this.
            faulthandler.enable(log_path().with_name("crashes.log").open("ab"))

    def _report(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            self._frame.close()
        elif isinstance(error, CacheLostError):
            self._frame.say(str(error))
        else:
            message = str(error) if isinstance(error, SangamError) else unexpected(error)
            self._frame.complain_once(message)
