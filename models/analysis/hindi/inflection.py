"""The endings of Hindi verbs, nouns and adjectives, spelt as lookup keys spell them."""

from collections.abc import Iterator

MASC_SING = "Gender=Masc|Number=Sing"
MASC_PLUR = "Gender=Masc|Number=Plur"
FEM_SING = "Gender=Fem|Number=Sing"
FEM_PLUR = "Gender=Fem|Number=Plur"

_VOWELS = frozenset("ािीुूेैोौआईऊएओ")
_AGREEING = {"ा": MASC_SING, "े": MASC_PLUR, "ी": FEM_SING}
_PARTICIPLE = {**_AGREEING, "ीं": FEM_PLUR}
_FUTURE = "Mood=Ind|Tense=Fut|VerbForm=Fin"
_AFTER_CONSONANT = {
    **{f"त{end}": f"Aspect=Imp|{agreed}|VerbForm=Part" for end, agreed in _PARTICIPLE.items()},
    **{end: f"Aspect=Perf|{agreed}|VerbForm=Part" for end, agreed in _PARTICIPLE.items()},
    **{f"नेवाल{end}": f"{agreed}|VerbForm=Inf" for end, agreed in _AGREEING.items()},
    "": "",
    "ना": f"Case=Nom|{MASC_SING}|VerbForm=Inf",
    "ने": "Case=Acc|Number=Sing|VerbForm=Inf",
    "नी": "Gender=Fem|VerbForm=Inf",
    "कर": "VerbForm=Conv",
    "ूं": "Mood=Sub|Number=Sing|Person=1|VerbForm=Fin",
    "ें": "Mood=Sub|Number=Plur|Person=3|VerbForm=Fin",
    "ो": "Mood=Imp|Number=Plur|Person=2|VerbForm=Fin",
    "िए": "Mood=Imp|Person=2|Polite=Form|VerbForm=Fin",
    "िएगा": "Mood=Imp|Person=2|Polite=Form|VerbForm=Fin",
    "ूंगा": f"{MASC_SING}|Person=1|{_FUTURE}",
    "ूंगी": f"{FEM_SING}|Person=1|{_FUTURE}",
    "ोगे": f"{MASC_PLUR}|Person=2|{_FUTURE}",
    "ोगी": f"{FEM_PLUR}|Person=2|{_FUTURE}",
    "ेगा": f"{MASC_SING}|Person=3|{_FUTURE}",
    "ेगी": f"{FEM_SING}|Person=3|{_FUTURE}",
    "ेंगे": f"{MASC_PLUR}|Person=3|{_FUTURE}",
    "ेंगी": f"{FEM_PLUR}|Person=3|{_FUTURE}",
}
_FULL_VOWEL = {"ा": "या", "ि": "इ", "ी": "ई", "ू": "ऊ", "े": "ए", "ो": "ओ"}
_AFTER_VOWEL = {
    _FULL_VOWEL.get(end[:1], end[:1]) + end[1:]: features
    for end, features in _AFTER_CONSONANT.items()
}
_LONGEST_ENDING = max(map(len, _AFTER_CONSONANT))

# Each irregular form with the ending that a regular verb would have in its place.
_LIKE_DENA = (
    "दिया:ा दिए:े दी:ी दीं:ीं दीजिए:िए दीजिएगा:िएगा दूं:ूं दें:ें दो:ो दूंगा:ूंगा दूंगी:ूंगी "
    "देगा:ेगा देगी:ेगी देंगे:ेंगे देंगी:ेंगी दोगे:ोगे दोगी:ोगी"
)
_LIKE_PINA = "पिया:ा पिए:े पियो:ो पिएगा:ेगा पिएंगे:ेंगे"
_IRREGULAR_FORMS = {
    "कर": "करके:कर किया:ा किए:े की:ी कीं:ीं कीजिए:िए कीजिएगा:िएगा",
    "जा": "गया:ा गए:े गई:ी गईं:ीं जायगा:ेगा",
    "हो": "हुआ:ा हुए:े हुई:ी हुईं:ीं हों:ें होगा:ेगा होगी:ेगी होंगे:ेंगे होंगी:ेंगी होगे:ोगे",
    "छू": "छुआ:ा छुए:े छुई:ी",
    **{f"{onset}े": _LIKE_DENA.replace("द", onset) for onset in "दल"},
    **{f"{onset}ी": _LIKE_PINA.replace("प", onset) for onset in "पज"},
}
IRREGULAR_VERBS = {
    form: (stem, _AFTER_CONSONANT[ending])
    for stem, forms in _IRREGULAR_FORMS.items()
    for form, ending in (pair.split(":") for pair in forms.split())
}

# A plural's ending, the lemma's ending, and the case. Longer endings first.
_PLURALS = (
    ("ियों", "ी", "Acc"),
    ("ियों", "ि", "Acc"),
    ("ियों", "िया", "Acc"),
    ("इयों", "ई", "Acc"),
    ("ियां", "ी", "Nom"),
    ("ियां", "ि", "Nom"),
    ("ियां", "िया", "Nom"),
    ("इयां", "ई", "Nom"),
    ("ओं", "", "Acc"),
    ("एं", "", "Nom"),
    ("ुओं", "ू", "Acc"),
    ("ुएं", "ू", "Nom"),
    ("ों", "", "Acc"),
    ("ों", "ा", "Acc"),
    ("ें", "", "Nom"),
)
_AGREEMENT = (("े", "ा"), ("ी", "ा"), ("ए", "या"), ("ई", "या"), ("ें", "ां"), ("ीं", "ां"))


def verb_stems(key: str) -> Iterator[tuple[str, str]]:
    """Each stem that the form could have, shortest first, with the features it would have."""
    if key in IRREGULAR_VERBS:
        yield IRREGULAR_VERBS[key]
        return
    for cut in range(max(1, len(key) - _LONGEST_ENDING), len(key) + 1):
        endings = _AFTER_VOWEL if key[cut - 1] in _VOWELS else _AFTER_CONSONANT
        if key[cut:] in endings:
            yield key[:cut], endings[key[cut:]]


def singulars(key: str) -> Iterator[tuple[str, str]]:
    """Each noun of which the form could be a marked plural, with the case it would have."""
    for ending, base, case in _PLURALS:
        if key.endswith(ending) and len(key) > len(ending):
            yield key.removesuffix(ending) + base, case


def masculines(key: str) -> Iterator[tuple[str, bool]]:
    """Each word in -ā of which the form could be an inflection, and whether it is feminine."""
    for ending, base in _AGREEMENT:
        if key.endswith(ending) and len(key) > len(ending):
            yield key.removesuffix(ending) + base, ending[0] in "ीई"


def inflections(key: str) -> Iterator[str]:
    """Each form that a lemma would have as a verb, a noun or an adjective."""
    yield from (key + end for end in (_AFTER_VOWEL if key[-1] in _VOWELS else _AFTER_CONSONANT))
    yield from (form for form, (stem, _) in IRREGULAR_VERBS.items() if stem == key)
    for ending, base, *_ in (*_PLURALS, *_AGREEMENT):
        if key.endswith(base):
            yield key.removesuffix(base) + ending
