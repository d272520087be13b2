"""What Hindi grammar says, as the weights that training starts from.

News has too few of these cases to teach them, and text that shows otherwise can still undo them.
"""

from models.anaphora.features import PERSONAL
from models.anaphora.ranker import Weights
from models.anaphora.values import PronounType

PRIORS: Weights = {
    PERSONAL: {
        "verb gender=other": -1.5,
        "verb gender=same": 0.3,
        "gender=same False": 1.0,
        "gender=other False": -1.0,
        "correlative=yes": 1.5,
        "own clause=subject": -1.0,
        "whole group=yes": 1.0,
    },
    PronounType.REFLEXIVE: {"own clause=subject": 1.0, "follows=subject": 2.5},
    PronounType.PLACE: {"kind=place": 1.5, "none place=True": -1.0},
    # Unlike यहाँ, which is often just where the speaker is, वहाँ points back.
    f"{PronounType.PLACE} वहां": {"none=yes": -1.5},
    f"{PronounType.THIRD} Sing": {"none determiner=False": -1.0},
    PronounType.FIRST: {
        "reporting=speaker": 1.0,
        "follows=speaker": 2.5,
        "verb gender=other": -1.5,
        "none speaker=False": 1.5,
    },
    PronounType.SECOND: {"reporting=speaker": -2.0, "addressed=yes": 4.0},
}
