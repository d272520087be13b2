"""Rounds."""

from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.resources import Resources


class Rounds:
    def __init__(self, desk: Desk, browsing: Browsing, resources: Resources) -> None:
        pass
