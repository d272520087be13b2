"""Beads."""

from app.window.browsing import Browsing
from app.window.desk import Desk


class Beads:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        pass
