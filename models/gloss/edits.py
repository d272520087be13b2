"""The linguist's post-edits of the gloss. Their tag and fields are a file format."""

from collections.abc import Iterable
from enum import StrEnum

from models.corpus.decisions import Decision, Ids, Verdict
from models.corpus.pair import Language, Sentence


class Layer(StrEnum):
    WORDS = "words"
    GROUPS = "groups"
    SENTENCE = "sentence"


class GlossEdit(Decision, frozen=True, tag="gloss-edit"):
    """Replaces the earlier edits of any of these tokens in this layer."""

    layer: Layer
    english: Ids
    """None for the sentence."""
    hindi: str | None
    """None to have the machine's gloss back."""

    def verdict(self) -> Verdict:
        answer = "The machine's gloss" if self.hindi is None else self.hindi
        return Verdict(f"Gloss ({self.layer})", answer, (Language.ENGLISH, self.english))


Edits = dict[Layer, dict[tuple[int, ...], str]]
"""The Hindi for some token positions."""


def edits_in_force(decisions: Iterable[GlossEdit], english: Sentence) -> Edits:
    """The edit of a word or group lapses when one of its tokens is gone from the text."""
    positions = {id_: position for position, id_ in enumerate(english.ids)}
    edits: Edits = {layer: {} for layer in Layer}
    for edit in decisions:
        tokens = tuple(sorted(positions[id_] for id_ in edit.english if id_ in positions))
        earlier = edits[edit.layer]
        for replaced in [it for it in earlier if not it or not set(it).isdisjoint(tokens)]:
            del earlier[replaced]
        if edit.hindi is not None and len(tokens) == len(edit.english):
            earlier[tokens] = edit.hindi
    return edits
