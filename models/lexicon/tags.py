"""Parts of speech, by the names that dictionaries give them."""

CATEGORIES = {
    "noun": "NOUN",
    "PropN": "PROPN",
    "verb": "VERB",
    "adjective": "ADJ",
    "adverb": "ADV",
    "wh-adverb": "ADV",
    "preposition": "ADP",
    "particle": "ADP",
    "pronoun": "PRON",
    "wh-pronoun": "PRON",
    "determiner": "DET",
    "wh-determiner": "DET",
    "conjunction": "CCONJ",
    "interjection": "INTJ",
    "number": "NUM",
    "infinitive_to": "PART",
    "symbol": "SYM",
}
"""Anusaaraka's names, with the tags of Universal Dependencies."""

_TAGS = {
    **{tag.lower(): tag for tag in (*CATEGORIES.values(), "AUX", "SCONJ")},
    **{name.lower(): tag for name, tag in CATEGORIES.items()},
    **dict.fromkeys(("v", "vt", "vi", "क्रिया"), "VERB"),
    **dict.fromkeys(("n", "संज्ञा"), "NOUN"),
    **{"विशेषण": "ADJ", "prep": "ADP", "conj": "CCONJ", "propernoun": "PROPN"},
}
_NAMES = {tag: name for name, tag in reversed(CATEGORIES.items())}


def tag_named(name: str) -> str:
    """The tag for `noun`, `v.t.` or `ADJ`; none for what is no part of speech."""
    return _TAGS.get(name.lower().replace(".", "").replace(" ", ""), "")


def category_of(tag: str) -> str:
    return _NAMES.get(tag, "")
