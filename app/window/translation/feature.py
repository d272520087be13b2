"""Translation in the window, put together from its parts."""

from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.resources import Resources
from app.window.translation.attention import AttentionTab
from app.window.translation.columns import TrainedColumns
from app.window.translation.evaluating import EvaluationTab
from app.window.translation.page import TranslationPage
from app.window.translation.training import TrainingTab
from app.window.translation.translating import TranslateTab


class Translation:
    def __init__(self, desk: Desk, browsing: Browsing, resources: Resources) -> None:
        self.page = page = TranslationPage(desk)
        self.training = TrainingTab(page)
        self.translate = TranslateTab(page)
        self.attention = AttentionTab(page, browsing)
        self.evaluation = EvaluationTab(page)
        self.columns = TrainedColumns(page, browsing, resources)
