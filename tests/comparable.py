"""Small comparable corpora, made up: each subject's words go together in both languages."""

import random

# The first word of each subject is left out of the base lexicon.
SUBJECTS = [
    "coracle:डोंगी river:नदी water:पानी fish:मछली",
    "monarch:सम्राट crown:मुकुट palace:महल queen:रानी",
    "pupil:शिष्य book:किताब school:विद्यालय pen:कलम",
    "harvest:उपज field:खेत wheat:गेहूँ farmer:किसान",
    "malady:व्याधि fever:बुखार medicine:दवा nurse:परिचारिका",
]
PAIRS = [[tuple(pair.split(":")) for pair in subject.split()] for subject in SUBJECTS]
BASE = [pair for subject in PAIRS for pair in subject[1:]]
HIDDEN = dict(subject[0] for subject in PAIRS)


def sentences(side):
    chance = random.Random(side)
    return [[pair[side] for pair in chance.sample(subject, 3)] for subject in PAIRS * 100]


def tagged(side):
    return [" ".join(f"{word}|{word}|Nc|Nc" for word in words) for words in sentences(side)]


def write_lines(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def deacc_folder(folder):
    write_lines(folder / "source corpus" / "a_corpus.txt", tagged(0))
    write_lines(folder / "target corpus" / "a_corpus.txt", tagged(1))
    write_lines(folder / "base_lexicon", map("|".join, BASE))
    return folder
