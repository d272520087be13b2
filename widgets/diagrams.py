"""What is shown of each word of an analysed sentence."""

from collections.abc import Mapping, Sequence

from models.analysis.hindi.groups import GroupKind, word_groups
from models.analysis.words import Word
from models.corpus.pair import WordCorrection
from models.text.scripts import Script, show
from models.text.tokens import word_ids
from widgets.tree_layout import Arc, Column, Diagram, Group

Corrections = Mapping[int, WordCorrection]

_AGREEMENT = {
    "Gender=Masc": "m",
    "Gender=Fem": "f",
    "Number=Sing": "sg",
    "Number=Plur": "pl",
    "Person=1": "1",
    "Person=2": "2",
    "Person=3": "3",
}


def english_diagram(forms: Sequence[str], words: Sequence[Word], made: Corrections) -> Diagram:
    columns, arcs = [], []
    for at, (form, word, id_) in enumerate(zip(forms, words, word_ids(forms), strict=True)):
        arc = Arc(at, word.head, word.relation, at in made and made[at].relation is not None)
        place = "the root" if word.head is None else f"{word.relation} of {forms[word.head]}"
        notes = [f"word {id_}" if id_ else "", place, word.features]
        columns.append(_column(form, (word.lemma, word.pos), made.get(at), notes))
        arcs.append(arc)
    return Diagram(columns, arcs)


def hindi_diagram(
    forms: Sequence[str], words: Sequence[Word], made: Corrections, script: Script
) -> Diagram:
    columns = []
    for at, (form, word) in enumerate(zip(forms, words, strict=True)):
        features = word.features.split("|")
        agreement = " ".join(short for name, short in _AGREEMENT.items() if name in features)
        details = show(word.lemma, script), word.pos, agreement
        columns.append(_column(show(form, script), details, made.get(at), [word.features]))
    groups = [
        Group(group.positions[0], group.positions[-1], group.kind)
        for group in word_groups(forms, words)
        if group.kind is not GroupKind.OTHER
    ]
    return Diagram(columns, groups=groups)


def _column(
    form: str, details: tuple[str, ...], made: WordCorrection | None, notes: Sequence[str]
) -> Column:
    """The details begin with the lemma and the tag."""
    corrected = (bool(made and made.lemma), bool(made and made.pos), False)[: len(details)]
    parts = [f"lemma {details[0]}", details[1], *notes, "corrected" if made else ""]
    return Column(form, details, corrected, f"{form}: {', '.join(filter(None, parts))}")
