"""The names of the marks and statuses, free of Qt so that the exported report can share them."""

from enum import Enum, auto

from models.corpus.status import Status


class Mark(Enum):
    TICK = auto()
    NEAR = auto()
    CROSS = auto()
    RING = auto()
    HALF = auto()
    DOT = auto()
    ALERT = auto()
    UNEQUAL = auto()
    DASH = auto()
    NOTE = auto()


STATUS_NAMES = {
    Status.NEW: "Not started",
    Status.STARTED: "In progress",
    Status.FLAGGED: "Check again",
    Status.DISPUTED: "In dispute",
    Status.ACCEPTED: "Accepted unseen",
    Status.DONE: "Done",
    Status.BAD: "Bad pair",
}
