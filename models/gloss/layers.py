"""The gloss of a sentence: word by word, by group, and in Hindi order."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from models.analysis.words import Word
from models.gloss.cases import Marker
from models.gloss.choice import POST_EDIT, Choice, head_of
from models.gloss.edits import Edits, Layer
from models.gloss.transfer import Group, Part, transfer
from models.gloss.tree import build_tree

_SPACE_AT_MARK = re.compile(r" (?=[।.,;:?!%)\]”’])|(?<=[(\[“‘$£₹]) | ?(?<= )([-/]) ")
_QUOTED = re.compile(r'" (.*?) "')
_STRANDED_COMMA = re.compile(r"^,+ ?|(?<=[:;]),+|,(?=[,।?!])")


class Piece(Struct, frozen=True, gc=False):
    english: tuple[int, ...]
    """Token positions, rising; none for a word that only Hindi has."""
    hindi: str
    origin: str = ""


class Layers(Struct, frozen=True):
    words: list[Piece] = []
    """Each meaning as it was chosen, in English order."""
    ordered: list[Piece] = []
    """The word groups and the punctuation, inflected and in Hindi order."""
    sentence: Piece = Piece((), "")

    @property
    def groups(self) -> list[Piece]:
        """In English order."""
        return sorted((it for it in self.ordered if it.english), key=lambda it: it.english[-1])


def edited_choices(edits: Edits, words: Sequence[Word]) -> list[Choice]:
    return [
        Choice(english, head_of(english, words), hindi, POST_EDIT)
        for english, hindi in edits[Layer.WORDS].items()
    ]


def gloss(
    forms: Sequence[str],
    words: Sequence[Word],
    choices: Sequence[Choice],
    markers: Sequence[Marker] = (),
    edits: Edits | None = None,
) -> Layers:
    """Post-edits of words are among the choices; those of the later layers are applied here."""
    groups = transfer(build_tree(forms, words, choices), markers)
    ordered = list(_pieces(groups, edits[Layer.GROUPS] if edits else {}))
    sentence = Piece((), running_text(piece.hindi for piece in ordered))
    if edits and () in edits[Layer.SENTENCE]:
        sentence = Piece((), edits[Layer.SENTENCE][()], POST_EDIT)
    return Layers([Piece(it.english, it.hindi, it.origin) for it in choices], ordered, sentence)


def _pieces(groups: list[Group], edited: Mapping[tuple[int, ...], str]) -> Iterable[Piece]:
    """An edited group keeps its words and its Hindi, however the machine now groups them."""
    edit_at = {at: english for english in edited for at in english}
    waiting = dict(edited)
    for group in groups:
        touched = [edit_at[at] for part in group for at in part.english if at in edit_at]
        if touched:
            group = [it for it in group if any(at not in edit_at for at in it.english)]
            group = [
                Part(tuple(at for at in it.english if at not in edit_at), it.hindi) for it in group
            ]
        english = tuple(sorted([at for part in group for at in part.english]))
        hindi = " ".join([part.hindi for part in group if part.hindi])
        if english or hindi:
            yield Piece(english, hindi)
        for tokens in touched:
            if tokens in waiting:
                yield Piece(tokens, waiting.pop(tokens), POST_EDIT)


def running_text(pieces: Iterable[str]) -> str:
    """Hindi words and marks, spaced as they are written."""
    text = _QUOTED.sub(r'"\1"', " ".join(filter(None, pieces)))
    return _STRANDED_COMMA.sub("", _SPACE_AT_MARK.sub(r"\1", text))
