"""Rebuilds models/data/transliteration: python packaging/data/transliteration.py DATA

Dakshina (Google, CC BY-SA 4.0) is mostly romanised Hindi. English spellings are mined, in rounds,
from the word links of the open parallel corpora and from Debian's dict-freedict-eng-hin.
"""

import math
import random
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from zlib import crc32

import freedict
import msgspec
import numpy as np
from open_data import corpora, rows

from models.alignment.statistical.lines import align_lines
from models.packed import pack
from models.progress import silent
from models.text.tokens import ENGLISH, HINDI
from models.transliteration.bundled import TABLES, VOCABULARY, Vocabulary
from models.transliteration.kernels import Array
from models.transliteration.letters import english_letters, hindi_letters, spelt_out
from models.transliteration.model import Model, Reading
from models.transliteration.sieve import learn_sieve
from models.transliteration.training import calibrate, segment, train

WordPair = tuple[str, str]

ROUNDS = 3
HELD_OUT_STEP = 8
OTHERS = 20
# Curated and mined pairs are tidier than real ones, and alone would make the odds too strict.
MISSPELT_SHARE = 0.3
MAX_REPEATS = 3
MINING_ODDS = 1.0
MAX_ATTESTATION = 5.0
USUAL_COUNT = 3
TOP_WORDS = 150
SHORT_WORD = 3
SHORT_COMMON_COUNT = 30
COMMON_COUNT = 100
COMMON_SPELT_SHARE = 0.04
ENGLISH_WORD = re.compile("[A-Z]?[a-zà-ž]{2,24}")
HINDI_WORD = re.compile("[अ-ह][ँ-्]{0,23}")
# An ending that only one of the two words has is no part of the spelling.
HINDI_PLURAL = re.compile(".*(?:ों|ें|ओं|एं|ियां)")
ENGLISH_ENDING = re.compile(".*(?:[^saeiou]s|es|ed|ing|ian|can)")
ENDING_SPELT = {"s": "[सजशष]", "d": "[डटद]", "g": "[गंह]", "n": "[नंण]"}


class Corpus(msgspec.Struct):
    english: Counter[str]
    """Without each row's first word, whose capital says nothing."""
    hindi: Counter[str]
    linked: Counter[WordPair]


def dakshina(data: Path, part: str) -> list[WordPair]:
    table = rows(data / f"open/transliteration/dakshina-{part}.tsv.gz")
    return [(roman, word) for roman, word, _ in table if is_plain(roman, word)]


def is_plain(english: str, hindi: str) -> bool:
    """Whether both are single words, and the Hindi is not names of letters."""
    return bool(ENGLISH_WORD.fullmatch(english) and HINDI_WORD.fullmatch(hindi)) and (
        spelt_out(hindi_letters(hindi)) != english.lower()
    )


def read_corpus(data: Path) -> Corpus:
    table = [
        row[1:]
        for name, own in corpora(data).items()
        if name != "bible"  # Its names follow Greek and Hebrew: Peter is पतरस.
        for row in own
    ]
    alignments = align_lines(*zip(*table, strict=True), ENGLISH, HINDI, silent)
    english, hindi, linked = Counter(), Counter(), Counter()
    for (source, target), links in zip(table, alignments, strict=True):
        sources, targets = ENGLISH.words(source), HINDI.words(target)
        english.update(sources[1:])
        hindi.update(filter(HINDI_WORD.fullmatch, targets))
        linked.update((sources[i], targets[j]) for i, j in links)
    return Corpus(english, hindi, linked)


def candidates(linked: Counter[WordPair]) -> Counter[WordPair]:
    found: Counter[WordPair] = Counter()
    entries = Counter({(entry.english, entry.hindi) for entry in freedict.entries()})
    for (english, hindi), count in sorted((linked + entries).items()):
        if is_plain(english, hindi):
            found[english_letters(english), hindi] += count
    return found


def ends_alike(english: str, hindi: str) -> bool:
    key = hindi_letters(hindi)
    if ENGLISH_ENDING.fullmatch(english):
        return bool(re.fullmatch(ENDING_SPELT[english[-1]], key[-1]))
    return english[-1] in "nm" or not HINDI_PLURAL.fullmatch(key)


def misspelt(word: str, letter: str, draw: random.Random) -> str:
    """With one letter dropped, added, replaced or swapped with the next."""
    at = draw.randrange(len(word))
    start, here, rest = word[:at], word[at], word[at + 1 :]
    endings = [rest, letter + here + rest, letter + rest, rest[:1] + here + rest[1:]]
    return start + draw.choice(endings)


def calibration(model: Model, pairs: Sequence[WordPair], reading: Reading) -> Array:
    """Each pair is set against OTHERS spellings drawn from the rest."""
    draw = random.Random(0)
    keys = [hindi_letters(hindi) for _, hindi in pairs]
    evidence, truth = [], []
    for english, hindi in pairs:
        letters, own = english_letters(english), hindi_letters(hindi)
        while reading is Reading.LENIENT and draw.random() < MISSPELT_SHARE:
            letters = misspelt(letters, draw.choice(draw.choice(pairs)[0]), draw) or letters
        for key in [own, *(other for other in draw.sample(keys, OTHERS) if other != own)]:
            evidence.append(model.evidence(letters, key, reading))
            truth.append(key == own)
    return calibrate(np.array(evidence), np.array(truth))


def total(counts: Iterable[tuple[str, int]]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for word, count in counts:
        totals[word] += count
    return totals


def attestation(possible: Counter[WordPair], corpus: Corpus) -> Counter[WordPair]:
    """Log odds for a name that is mostly linked to one word: Delhi is दिल्ली, odd as that is."""
    uses = total((english, count) for (english, _), count in possible.items())
    return Counter(
        {
            pair: min(MAX_ATTESTATION, math.log2(count))
            for pair, count in possible.items()
            if 2 * count > uses[pair[0]]
            and corpus.english[pair[0].capitalize()] > 3 * corpus.english[pair[0]]
        }
    )


def common(counts: Counter[str], spelt: Counter[str]) -> frozenset[str]:
    return frozenset(
        word
        for word, count in counts.items()
        if count >= (COMMON_COUNT if len(word) > SHORT_WORD else SHORT_COMMON_COUNT)
        and spelt[word] < COMMON_SPELT_SHARE * count
    )


def vocabulary(
    corpus: Corpus, spelt: set[WordPair], pairs: Sequence[WordPair], usual: dict[str, str]
) -> Vocabulary:
    links = [
        (english, hindi_letters(hindi), count)
        for (english, hindi), count in corpus.linked.items()
        if (english_letters(english), hindi) in spelt
    ]
    lower = total((word, n) for word, n in corpus.english.items() if re.fullmatch("[a-z]+", word))
    hindi = total((hindi_letters(word), count) for word, count in corpus.hindi.items())
    native = total((hindi_letters(word), n) for word, n in corpus.hindi.items() if "ऑ" not in word)
    # Function words are often linked, and sound alike by chance: has, है.
    top_english, top_hindi = (
        {word for word, _ in counts.most_common(TOP_WORDS) if len(word) <= SHORT_WORD}
        for counts in (lower, hindi)
    )
    links = [link for link in links if link[0] not in top_english or link[1] not in top_hindi]
    return Vocabulary(
        common_english=common(lower, total((word, count) for word, _, count in links)),
        common_hindi=common(native, total((word, count) for _, word, count in links)),
        ordinary_english=frozenset(
            word for word in lower if 3 * lower[word] > corpus.english[word.capitalize()]
        ),
        english=frozenset(map(english_letters, [*corpus.english, *(word for word, _ in pairs)])),
        hindi=frozenset([*hindi, *(hindi_letters(word) for _, word in pairs)]),
        usual=usual,
        sieve=learn_sieve(segment(pairs)),
    )


def main(data: Path) -> None:
    corpus = read_corpus(data)
    seeds, development = dakshina(data, "train"), dakshina(data, "dev")
    possible = candidates(corpus.linked)
    attested = attestation(possible, corpus)
    mined: list[WordPair] = []
    for number in range(1, ROUNDS + 1):
        held_out = {pair for pair in mined if crc32(pair[0].encode()) % HELD_OUT_STEP == 0}
        tables = train(seeds + [pair for pair in mined if pair not in held_out])
        unseen = development + sorted(held_out) * 3
        weights = np.array([calibration(Model(tables), unseen, reading) for reading in Reading])
        model = Model(tables | {"weights": weights})
        odds = {
            pair: model.odds(pair[0], hindi_letters(pair[1]), Reading.STRICT) + attested[pair]
            for pair in possible
        }
        # Usual spellings are repeated, to count for more.
        mined = [
            pair
            for pair, count in possible.items()
            if odds[pair] > MINING_ODDS and ends_alike(*pair)
            for _ in range(min(count.bit_length(), MAX_REPEATS))
        ]
        print(f"Round {number}: {len(set(mined)):,} of {len(possible):,} pairs mined", flush=True)
    np.savez_compressed(TABLES, **train(seeds + mined) | {"weights": weights})
    usual = dict(pair for pair in sorted(mined, key=possible.get) if possible[pair] >= USUAL_COUNT)
    words = vocabulary(corpus, {pair for pair in odds if odds[pair] > 0}, seeds + mined, usual)
    pack(VOCABULARY, words)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
