"""Rebuilds the bundled dictionary: python packaging/data/dictionary.py DATA

Three sources, in this order: the model-written function words; the meanings that the statistical
aligner finds again and again in the open parallel corpora; and Shabdanjali (IIIT Hyderabad,
GPL-2+) as in Debian's dict-freedict-eng-hin, in its own order. Run hindi_analyser.py first.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import freedict
from aligned_corpus import AlignedPair, aligned_corpus
from hindi_lexemes import HINDI_WORD, tidy
from labelled_pairs import labelled_pairs

from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.hindi.groups import GroupKind, word_groups
from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.words import Word
from models.lexicon.bundled import TABLE, Sense, headword
from models.lexicon.entries import Entry
from models.lexicon.lookup import FUNCTION_TAGS
from models.lexicon.matching import Reference
from models.packed import pack
from models.text.files import read_lines
from models.text.keys import lookup_key

FUNCTION_WORDS = Path(__file__).with_name("function_words.txt")
CONTENT_TAGS = frozenset(["NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"])
# The treebank has लगभग for a particle and अधिकांश for a determiner.
MODIFIER_TAGS = CONTENT_TAGS | {"PART", "DET"}
CLITICS = frozenset("ही भी तो नहीं न एक यह इस वह उस".split())
# The Bible's Hindi is archaic, and the other two repeat their sentences.
SOURCE_WEIGHTS = {"bible": 0.25, "mt-geneval": 0.5, "l10n": 0.5}
MIN_LINKS = 2.0
MIN_SHARE = 0.02
MIN_RELIABILITY = 0.6
DEFAULT_SHARE = 0.15
"""A meaning with this share of its headword's links goes ahead of FreeDict's first."""
FIRST_SENSE_BONUS = 2.5
# The reliability expected of each source, and how many pairs of evidence that is worth.
LISTED_PRIOR, FUNCTION_PRIOR, LEARNT_PRIOR = 0.95, 0.84, 0.7
PRIOR_PAIRS = 3
LONGEST_PAIR = 80

Meaning = tuple[str, str]
"""Hindi, and the part of speech of the English."""
Priors = dict[Meaning, float]
Analysed = Sequence[tuple[AlignedPair, tuple[Word, ...]]]


def function_words() -> Iterator[tuple[str, str, list[str]]]:
    for line in read_lines(FUNCTION_WORDS):
        if not line.startswith("#"):
            pos, _, rest = line.partition(" ")
            english, _, hindi = rest.partition("=")
            for word in english.split(","):
                yield headword(word), pos, [each.strip() for each in hindi.split(",")]


def linked_meanings(pair: AlignedPair, hindi: Sequence[Word]) -> Iterator[Entry]:
    """For each English content word, what it is linked to, in the form a dictionary gives."""
    group_at = {at: group for group in word_groups(pair.hindi, hindi) for at in group.positions}
    linked = defaultdict(list)
    for i, j in pair.links:
        modifier = pair.words[i].pos in ("ADJ", "ADV") and pair.hindi[j] not in CLITICS
        if (
            pair.words[i].pos in CONTENT_TAGS
            and pair.english[i][0].isalpha()
            and hindi[j].pos in (MODIFIER_TAGS if modifier else CONTENT_TAGS)
            and HINDI_WORD.fullmatch(tidy(hindi[j].lemma))
        ):
            linked[i].append(j)
    for i, positions in linked.items():
        word, group = pair.words[i], group_at[positions[0]]
        english = word.lemma
        if word.pos == "VERB" and group.kind is GroupKind.VERB:
            verb = next((at for at in group.positions if hindi[at].pos == "VERB"), group.head)
            if group.head not in positions:
                continue  # Only the light verb is linked, as "take" is in "take part".
            positions = sorted({group.head, verb})
        elif positions[-1] - positions[0] > 1 or linked.get(i + 1) == positions:
            continue
        elif linked.get(i - 1) == positions:
            english = f"{pair.english[i - 1]} {english}"  # New York, न्यूयॉर्क
        lemmas = [tidy(hindi[at].lemma) + "ना" * (hindi[at].pos == "VERB") for at in positions]
        if len(lemmas) > 1 and hindi[positions[-1]].pos != "VERB":
            lemmas[0] = tidy(pair.hindi[positions[0]])  # It agrees with the second.
        if lemmas[-1] != "कर" and HINDI_WORD.fullmatch(lemmas[0]):
            yield Entry(headword(english), " ".join(lemmas), word.pos)


def count_meanings(corpus: Analysed) -> dict[str, Counter[Meaning]]:
    counts: dict[str, Counter[Meaning]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    for pair, hindi in corpus:
        for entry in dict.fromkeys(linked_meanings(pair, hindi)):
            spelling = spellings.setdefault(lookup_key(entry.hindi), entry.hindi)
            counts[entry.english][spelling, entry.pos] += SOURCE_WEIGHTS.get(pair.source, 1)
    return counts


def is_infinitive(hindi: str) -> bool:
    readings = bundled_morphology().listed(lookup_key(hindi.split()[-1]))
    return hindi.endswith("ना") and any(word.pos == "VERB" for word in readings)


def merged(listed: Priors, counts: Counter[Meaning]) -> Priors:
    """FreeDict's meanings of one headword, between the commonest and the rarer of the corpora."""
    spellings = {lookup_key(hindi): hindi for hindi, _ in listed}
    firsts = {pos: hindi for hindi, pos in reversed(listed)}
    totals: Counter[str] = Counter()
    for (_, pos), count in counts.items():
        totals[pos] += count
    ahead, behind = [], []
    for (hindi, pos), count in counts.items():
        known = lookup_key(hindi) in spellings
        hindi = spellings.get(lookup_key(hindi), hindi)
        if count * (1 + known) < MIN_LINKS or count < MIN_SHARE * counts.total():
            continue
        # A verb's default is a verb, and nothing else's is.
        fits = (pos == "VERB") == is_infinitive(hindi)
        leads = fits and count >= max(MIN_LINKS, DEFAULT_SHARE * totals[pos])
        weight = count * (FIRST_SENSE_BONUS if firsts.get(pos) == hindi else 1)
        prior = LISTED_PRIOR if known else LEARNT_PRIOR
        (ahead if leads else behind).append((-weight, (hindi, pos), prior))
    before, after = ({meaning: prior for _, meaning, prior in sorted(s)} for s in (ahead, behind))
    return before | listed | after


def first_table(counts: dict[str, Counter[Meaning]]) -> dict[str, Priors]:
    table: dict[str, Priors] = defaultdict(dict)
    for english, pos, meanings in function_words():
        table[english] |= {(hindi, pos): FUNCTION_PRIOR for hindi in meanings}
    listed: dict[str, Priors] = defaultdict(dict)
    for entry in freedict.entries():
        senses = listed[entry.english]
        senses.setdefault((entry.hindi, entry.pos), LISTED_PRIOR - 0.02 * min(len(senses), 5))
    for english in sorted(listed.keys() | counts.keys()):
        senses = merged(listed[english], counts[english])
        if written := {pos for _, pos in table[english]}:
            # A function word may also be a noun or a verb, and a preposition an adverb.
            others = {"NOUN", "VERB"} | ({"ADJ", "ADV"} if "ADP" in written else set())
            senses = {key: prior for key, prior in senses.items() if key[1] in others - written}
        table[english] |= senses
    return table


def measure(table: dict[str, Priors], corpus: Analysed) -> dict[tuple[str, str, bool], list[bool]]:
    """For each pair that holds a headword and a meaning of it, whether the two are linked.

    The headword's uses as a function word are counted apart from its others.
    """
    linked = defaultdict(list)
    for pair, words in corpus:
        reference, links = Reference(pair.hindi, words), set(pair.links)
        places = defaultdict(list)
        for at, (form, word) in enumerate(zip(pair.english, pair.words, strict=True)):
            for key in {headword(form), headword(word.lemma)}:
                places[key, word.pos in FUNCTION_TAGS].append(at)
        for (key, function), english in places.items():
            for hindi in {hindi for hindi, _ in table.get(key, ())}:
                if found := [j for positions in reference.find(hindi) for j in positions]:
                    hit = any((i, j) in links for i in english for j in found)
                    linked[key, hindi, function].append(hit)
    return linked


def build(aligned: Sequence[AlignedPair]) -> None:
    aligned = [pair for pair in aligned if len(pair.english) <= LONGEST_PAIR]
    analyses = HindiAnalyser().analyse([pair.hindi for pair in aligned])
    corpus = list(zip(aligned, analyses, strict=True))
    table = first_table(count_meanings(corpus))
    linked = measure(table, corpus)
    senses = defaultdict(list)
    for english, priors in table.items():
        for (hindi, pos), prior in priors.items():
            hits = linked[english, hindi, pos in FUNCTION_TAGS]
            reliability = (sum(hits) + PRIOR_PAIRS * prior) / (len(hits) + PRIOR_PAIRS)
            if prior == FUNCTION_PRIOR:
                reliability = (reliability + prior) / 2  # The aligner misses many of these links.
            if prior != LEARNT_PRIOR or reliability >= MIN_RELIABILITY:
                senses[english].append(Sense(hindi, pos, round(reliability, 2)))
    pack(TABLE, dict(senses))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    # Sentences with labelled links must stay as new to the dictionary as a user's own.
    labelled = {tuple(pair.english) for pair in labelled_pairs(folder)}
    build([pair for pair in aligned_corpus(folder) if tuple(pair.english) not in labelled])
