"""A small regular corpus, on which a translation system can be trained in a moment."""

from itertools import product

PEOPLE = {
    "king": "राजा",
    "farmer": "किसान",
    "teacher": "शिक्षक",
    "soldier": "सैनिक",
    "doctor": "डॉक्टर",
    "thief": "चोर",
}
DEEDS = {"saw": "देखा", "bought": "खरीदा", "sold": "बेचा", "broke": "तोड़ा", "found": "पाया"}
THINGS = {"house": "घर", "horse": "घोड़ा", "box": "डिब्बा", "knife": "चाकू", "drum": "ढोल"}

PAIRS = [
    (f"The {who} {did} a {what}.", f"{PEOPLE[who]} ने एक {THINGS[what]} {DEEDS[did]}।")
    for who, did, what in product(PEOPLE, DEEDS, THINGS)
]


def write_toy_corpus(folder):
    path = folder / "toy.tsv"
    path.write_text("".join(f"{english}\t{hindi}\n" for english, hindi in PAIRS), encoding="utf-8")
    return path
