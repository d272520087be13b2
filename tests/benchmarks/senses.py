"""Sense clusters against Hindi WordNet's synonym sets and FreeDict's numbered senses.

    python -m tests.benchmarks.senses DATA LINKS [--tune]

LINKS is a file in which the aligned corpus is kept for the next run. English words are split in
two by a checksum. --tune tries thresholds on one half; the other is the one reported.
"""

import gc
import sys
import time
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from zlib import crc32

import numpy as np

from models.corpus.pair import Language
from models.lexicon.senses.clustering import clusters, partitions
from models.lexicon.senses.contexts import Comparer
from models.lexicon.senses.finding import find
from models.lexicon.senses.grouping import grouped, priced
from models.lexicon.senses.linked import spread
from models.lexicon.senses.options import Features, Method, Request
from models.lexicon.senses.translations import uses_by_translation, worth_clustering
from models.progress import silent
from models.text.keys import term_key
from models.text.scripts import Script
from tests.benchmarks.linked_corpus import linked_corpus
from tests.benchmarks.sense_gold import b_cubed, numbered_senses, projected, synsets

LEAST_USES, LEAST_TRANSLATIONS, LEAST_OCCURRENCES = 20, 3, 5
THRESHOLDS = (0.18, 0.21, 0.24, 0.27, 0.3, 0.33, 0.36, 0.4, 0.45)
# Model-written.
FRUITS = "आम केला सेब अंगूर संतरा अनार अमरूद नारियल अंजीर खजूर".split()
DWELLINGS = "घर मकान झोपड़ी महल भवन कुटिया बंगला तंबू इमारत हवेली".split()
TUNING_LISTS = [
    "कुत्ता बिल्ली घोड़ा गाय बकरी शेर हाथी बंदर खरगोश भालू",
    "हाथ पैर सिर आंख कान नाक कोहनी घुटना उंगली कंधा",
    "भाई बहन पिता माता बेटा बेटी चाचा दादी मामा भतीजा",
    "सोना चाँदी लोहा तांबा पीतल सीसा इस्पात टिन",
    "कार बस ट्रेन साइकिल जहाज नाव ट्रक रथ विमान टैक्सी",
    "कपड़ा कमीज टोपी जूता साड़ी कोट पगड़ी वस्त्र अंगरखा पैंट",
    "तलवार भाला धनुष तीर ढाल बंदूक चाकू बम",
]


class InMemory:
    def __init__(self, pairs):
        self.pairs, self._index = pairs, defaultdict(list)
        for pair in pairs:
            sides = pair.english, pair.hindi
            for key in {key for side in sides for key in (*side.forms, *side.lemmas)}:
                self._index[key].append(pair.id)

    def having(self, term, most):
        first, *others = (self._index[word] for word in term.split())
        ids = sorted(set(first).intersection(*others)) if others else first
        return [self.pairs[id_] for id_ in spread(ids, most)]

    def sample(self, most):
        return spread(self.pairs, most)


def wordnet_cases(corpus, hindi, data, is_wanted):
    """The translations that Sangam finds, as far as the WordNet has them."""
    senses = synsets(data)
    counts = Counter(
        term_key(each.source)
        for pair in corpus.pairs
        for each in pair.links
        if each.pos in ("NOUN", "VERB", "ADJ", "ADV")
    )
    for word, count in counts.items():
        if count >= LEAST_USES and is_wanted(word):
            found = worth_clustering(uses_by_translation(word, corpus), hindi)
            known = [key for key in found if key in senses]
            if len(known) >= LEAST_TRANSLATIONS:
                yield word, known, projected(known, senses)


def freedict_cases(hindi, is_wanted):
    """The dictionary's translations, as far as the corpus has them."""
    for word, senses in numbered_senses().items():
        if len(senses) >= LEAST_TRANSLATIONS and is_wanted(word):
            known = [key for key in senses if len(hindi.occurrences(key)) >= LEAST_OCCURRENCES]
            if len(known) >= LEAST_TRANSLATIONS:
                yield word, known, projected(known, senses)


def harmonic(scores):
    """Of the precision and the recall, each averaged over the words."""
    return 2 / (1 / np.mean(scores, axis=-2)).sum(-1)


def tune(cases, hindi):
    print("threshold", *THRESHOLDS, sep="\t")
    for features in Features:
        scores = []
        for word, keys, gold in cases:
            cosines = hindi.synonymy(keys, features, word)
            choices = partitions(cosines)
            scores.append(
                [b_cubed(clusters(priced(cosines, choices, it)), gold) for it in THRESHOLDS]
            )
        print(features, *harmonic(np.swapaxes(scores, 0, 1)).round(4), sep="\t")


def tune_lists(hindi):
    kinds = [[key for key in term_key(it).split() if hindi.occurrences(key)] for it in TUNING_LISTS]
    for features in Features:
        scores = []
        for first, second in combinations(kinds, 2):
            keys = [*first, *second]
            gold = [list(map(keys.index, kind)) for kind in (first, second)]
            scores.append(b_cubed(grouped(hindi.relatedness(keys, features), Request()), gold))
        print(f"pairs of lists, {features}: {harmonic(scores):.3f}")


def report(title, cases, hindi):
    scores = defaultdict(list)
    for word, keys, gold in cases:
        everything = list(range(len(keys)))
        scores["one cluster"].append(b_cubed([everything], gold))
        scores["singletons"].append(b_cubed([[at] for at in everything], gold))
        for features in Features:
            cosines = hindi.synonymy(keys, features, word)
            for method in Method:
                found = grouped(cosines, Request(word, (), features, method))
                scores[f"{features}, {method}"].append(b_cubed(found, gold))
    some = np.array([len(gold) < len(keys) for _, keys, gold in cases])
    draws = np.random.default_rng(0).integers(len(cases), size=(1_000, len(cases)))
    baseline = harmonic(np.array(scores["singletons"])[draws])
    print(f"\n{title}: {len(cases)} words, {some.sum()} with a shared sense")
    print("", "P", "R", "F", "95% interval of the gain on singletons", "F, shared", sep="\t")
    for name, listed in scores.items():
        each = np.array(listed)
        gain = np.quantile(harmonic(each[draws]) - baseline, [0.025, 0.975]).round(3)
        figures = *each.mean(0).round(3), f"{harmonic(each):.3f}", gain
        print(name, *figures, f"{harmonic(each[some]):.3f}", sep="\t")


def fruits_and_dwellings(corpus):
    print()
    for features in Features:
        for senses in (None, 2):
            request = Request("", (*FRUITS, *DWELLINGS), features, Method.SOFT, senses)
            found = find(request, corpus, Script.DEVANAGARI, (), (), silent)
            words = [member.word for member in found.members.values()]
            ours = [list(map(words.index, sense.words)) for sense in found.senses]
            gold = [[words.index(it) for it in kind if it in words] for kind in (FRUITS, DWELLINGS)]
            shown = " | ".join(" ".join(sense.words) for sense in found.senses)
            print(features, senses or "chosen", f"{harmonic([b_cubed(ours, gold)]):.2f}", shown)


def main(data, links, tuning):
    gc.disable()
    corpus = InMemory(linked_corpus(data, links))
    hindi = Comparer(corpus, Language.HINDI)

    def is_wanted(word):
        return (crc32(word.encode()) % 2 == 0) == tuning

    cases = list(wordnet_cases(corpus, hindi, data, is_wanted))
    if tuning:
        tune(cases, hindi)
        tune_lists(hindi)
    else:
        report("Hindi WordNet", cases, hindi)
        report("FreeDict", list(freedict_cases(hindi, is_wanted)), hindi)
        fruits_and_dwellings(corpus)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), "--tune" in sys.argv)
