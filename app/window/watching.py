"""Following what happens to the open project's files outside the window."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app.window.desk import Desk
from app.window.resources import Resources
from models.errors import SangamError
from models.store.sharing import ReplacedError, State
from models.store.sqlite import BusyError
from widgets.forms import Form
from widgets.job_bar import ProgressDialog
from widgets.labels import label, tooltip

_LOOK_MS = 1_000


class Watching:
    def __init__(self, desk: Desk, resources: Resources) -> None:
        self._desk, self._resources, frame = desk, resources, desk.frame
        self._last_news: State | None = None
        self._cache_renewed = False
        self.alarm = label("The project file is out of reach: nothing can be saved", role="error")
        self.alarm.setContentsMargins(8, 0, 8, 0)
        frame.statusBar().addPermanentWidget(self.alarm)
        self._timer = QTimer(frame, interval=_LOOK_MS)
        self._timer.timeout.connect(self.look)
        desk.opened.connect(self._opened)
        desk.cache_renewed.connect(self._note_new_cache)

    def _opened(self) -> None:
        self.alarm.hide()
        self._cache_renewed = False
        self._timer.start() if self._desk.is_open else self._timer.stop()

    def _note_new_cache(self) -> None:
        self._cache_renewed = True

    def look(self) -> None:
        # A job behind its dialog brings its own news.
        if isinstance(QApplication.activeModalWidget(), ProgressDialog) or not self._desk.is_open:
            return
        try:
            self._follow_project()
        except BusyError:
            return
        except SangamError as error:
            self.alarm.setToolTip(tooltip(str(error)))
            self.alarm.show()
            return
        if not self.alarm.isHidden():
            self.alarm.hide()
            self._desk.settling.emit()
        self._follow_cache()

    def _follow_project(self) -> None:
        desk = self._desk
        news, last = desk.project.shared.news(), self._last_news
        self._last_news = news
        # A script's many changes are taken in together, once it rests.
        if news is None or news != last:
            return
        try:
            change, action_ids = desk.project.shared.catch_up()
        except ReplacedError as error:
            _close_form()
            desk.open(desk.project.path)
            desk.frame.inform(f"{error} It is shown as it is now.")
            return
        if change:
            place = desk.shown and desk.shown.pair.id
            if change.regrouped or place in change.sentence_ids:
                _close_form()
            desk.outside_actions.update(action_ids)
            desk.announce(change)
            if change.documents and place and place in desk.project.sentence_ids():
                desk.show(place)
            desk.settling.emit()
            desk.frame.say(f"Changed outside this window: {change.name}")

    def _follow_cache(self) -> None:
        desk = self._desk
        try:
            desk.mend_cache()
        except SangamError as error:
            desk.frame.say(str(error))
            return
        if self._cache_renewed:
            self._cache_renewed = False
            self._resources.align()
            desk.refresh()
            desk.results_changed.emit()
            desk.frame.say("The cache was deleted or damaged, and is being rebuilt.")


def _close_form() -> None:
    """It holds the pair as it was, and saving it would undo what another has done since."""
    if isinstance(form := QApplication.activeModalWidget(), Form):
        form.reject()
