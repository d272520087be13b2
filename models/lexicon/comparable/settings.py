"""What DEACC's cooc.cfg sets, with its defaults."""

from dataclasses import dataclass

OPEN_CLASSES = {"nc": "NOUN", "np": "PROPN", "a": "ADJ", "r": "ADV", "vm": "VERB"}
"""DEACC's usual labels, with their names in Universal Dependencies."""

_ENGLISH_AUXILIARIES = frozenset(
    "am is are was were be been being has have had will would shall should may might must can "
    "could".split()
)
_ROMANIAN_AUXILIARIES = frozenset("este sunt suntem sunteţi fi poate pot putem puteţi".split())
_PROPER_NOUNS = frozenset(["np", "nnp", "propn"])


@dataclass(frozen=True)
class Settings:
    multithreading: bool = False
    loading: int = 0
    """The most source vectors that are compared at once; 0 leaves it to Sangam."""
    frequency: int = 3
    window: int = 5
    """The length of a stretch of tokens that all count as each other's neighbours."""
    least_likelihood: float = 3.0
    source_auxiliaries: frozenset[str] = _ENGLISH_AUXILIARIES
    target_auxiliaries: frozenset[str] = _ROMANIAN_AUXILIARIES
    cross_pos: bool = False
    source_labels: tuple[str, ...] = tuple(OPEN_CLASSES)
    target_labels: tuple[str, ...] = tuple(OPEN_CLASSES)
    cognates: bool = True

    @property
    def reach(self) -> int:
        return max(1, self.window - 1)

    def classes(self) -> tuple[dict[str, int], dict[str, int]]:
        """For each side, its labels' classes. Labels that the sides do not share pair in order."""
        source = {label: at for at, label in enumerate(self.source_labels)}
        unpaired = (at for label, at in source.items() if label not in self.target_labels)
        return source, {
            label: source[label] if label in source else next(unpaired, len(source) + at)
            for at, label in enumerate(self.target_labels)
        }

    def source_pos(self) -> list[str]:
        """The part of speech of each source label, which in a list of five its place tells."""
        if OPEN_CLASSES.keys() >= set(self.source_labels):
            return [OPEN_CLASSES[label] for label in self.source_labels]
        named = ["PROPN" if label in _PROPER_NOUNS else "" for label in self.source_labels]
        usual = list(OPEN_CLASSES.values())
        return usual if len(named) == len(usual) and not any([named[0], *named[2:]]) else named
