"""The features that weighed most for an answer, in a linguist's words."""

from models.anaphora.features import Question
from models.anaphora.ranker import Ranker

_MOST = 3
_NEGLIGIBLE = 0.05
_FEATURES_BY_WORDING = {
    "is a person": ["kind=person"],
    "is a name": ["kind=name"],
    "is an animal": ["kind=animal"],
    "is an organisation": ["kind=organisation"],
    "is a place": ["kind=place"],
    "is a thing": ["kind=object", "kind=thing"],
    "is an event": ["kind=event"],
    "is something said or written": ["kind=message"],
    "is someone who can act or speak": ["agent=person", "agent=organisation"],
    "is one person, and the plural is honorific": ["honorific=yes"],
    "agrees in number": ["number=Sing Sing", "number=Plur Plur"],
    "agrees in gender with the pronoun's verb": ["verb gender=same", "gender=same False"],
    "is the subject of this clause": ["own clause=subject", "follows=subject"],
    "is the one who says this": ["reporting=speaker", "follows=speaker"],
    "is the one spoken to": ["addressed=yes"],
    "is the last to have spoken": ["nearer speaker=0"],
    "is the nearest subject": ["nearer subject=0", "nearer acting person=0"],
    "is the nearest person": ["nearer person=0"],
    "is the nearest place": ["nearer place=0"],
    "is the nearest organisation": ["nearer organisation=0"],
    "is the nearest plural": ["nearer plural=0"],
    "is the nearest phrase that agrees": ["nearer any=0"],
    "stands just before the pronoun": ["words=0", "words=1", "words=2", "joined=yes"],
    "is mentioned in this sentence": ["sentences=0"],
    "is mentioned in the sentence before": ["sentences=1"],
    "is what the clause with जो is about": ["correlative=yes"],
    "has a demonstrative that the relative clause explains": ["announced=yes"],
    "is what earlier pronouns stand for": ["pronouns=1", "pronouns=2", "pronouns=3"],
    "is what the same pronoun stood for before": [
        "same pronoun=True True",
        "same pronoun=True False",
    ],
    "has been named several times": ["repeats=2", "repeats=3"],
    "has the same postposition": ["parallel=yes"],
    "is a group, and the pronoun is plural": ["whole group=yes"],
    "with this postposition it often stands for a clause": ["none marker=के बाद", "none marker=से"],
    "it may be only a determiner": ["none determiner=True"],
    "no person is named nearby": ["none person=False"],
}
_WORDINGS = {feature: words for words, some in _FEATURES_BY_WORDING.items() for feature in some}
_BY_NAME = {
    "none form": "this form often stands for no noun phrase",
    "none next": "the next word suggests a set phrase or a whole clause",
}


def reasons(ranker: Ranker, question: Question, chosen: int) -> tuple[str, ...]:
    """A feature counts for less the more of the rivals share it."""
    options = question.options
    if len(options) == 1:
        return ("nothing nearby agrees with it",)
    none = chosen == len(options) - 1
    totals: dict[str, float] = {}
    for feature in options[chosen]:
        if words := _WORDINGS.get(feature) or _BY_NAME.get(feature.partition("=")[0]):
            lacking = sum(feature not in option for option in options) / len(options)
            totals[words] = totals.get(words, 0) + ranker.weight(question, feature) * lacking
    best = sorted(totals, key=totals.__getitem__, reverse=True)[:_MOST]
    fallback = "no candidate fits well" if none else "fits best on many small counts"
    return tuple(words for words in best if totals[words] > _NEGLIGIBLE) or (fallback,)
