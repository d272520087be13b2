"""Hindi analysis against the Hindi treebank: python -m tests.benchmarks.hindi_analysis DATA

The treebank is in UD v1. Its CONJ counts as CCONJ, and its है and था as AUX. Lemmas are compared
by lookup key, without punctuation. A feature is scored wherever the treebank gives it a definite
value, and one that the analyser leaves out is wrong.
"""

import gzip
import sys
import time
from collections import defaultdict
from pathlib import Path

from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.hindi.groups import word_groups
from models.formats.conllu import parse_conllu
from models.text.keys import lookup_key

VALUES = {
    "Gender": {"M": "Masc", "F": "Fem"},
    "Number": {"Sg": "Sing", "Pl": "Plur"},
    "Person": {"1": "1", "2": "2", "2H": "2", "3": "3", "3H": "3"},
}
CLASSES = {"NOUN": "nouns", "PROPN": "names", "PRON": "pronouns", "VERB": "verbs", "AUX": "verbs"}


def read_trees(data):
    with gzip.open(data / "eval" / "hi_hdtb-dev.conllu.gz", "rt", encoding="utf-8") as file:
        return list(parse_conllu(file, "hi_hdtb-dev"))


def features(word):
    return dict(pair.split("=") for pair in word.features.split("|") if pair)


def gold_tag(word):
    if word.pos == "VERB" and word.lemma in ("है", "था"):
        return "AUX"
    return "CCONJ" if word.pos == "CONJ" else word.pos


def comparisons(gold, ours):
    """The name of each measure that the token counts for, the gold value and ours."""
    yield "part of speech", gold_tag(gold), ours.pos
    yield (
        "part of speech, names as nouns",
        *(tag.replace("PROPN", "NOUN") for tag in (gold_tag(gold), ours.pos)),
    )
    if gold.pos != "PUNCT":
        yield "lemma", lookup_key(gold.lemma), lookup_key(ours.lemma)
    for name, values in VALUES.items():
        if value := values.get(features(gold).get(name)):
            yield name, value, features(ours).get(name)
            if gold.pos in CLASSES:
                yield f"{name} of {CLASSES[gold.pos]}", value, features(ours).get(name)


def gold_groups(words):
    """Each word with its postpositions, auxiliaries and conjunct noun, and particles between."""
    owners = list(range(len(words)))
    for at, word in enumerate(words):
        marker = word.relation in ("case", "mark") and word.pos == "ADP"
        conjunct = word.relation == "compound" and words[word.head].pos == "VERB"
        if marker or word.relation in ("aux", "auxpass") or conjunct:
            owners[at] = word.head
    # The tree hangs a copula's auxiliaries on the predicate, which is a group of its own.
    for at, word in enumerate(words):
        if word.relation == "cop":
            owners[at + 1 :] = [at if owner == word.head else owner for owner in owners[at + 1 :]]
    for _ in words:
        owners = [owners[owner] for owner in owners]
    groups = []
    for at in range(len(words)):
        before = at - 1
        while before > 0 and words[before].pos == "PART" and owners[before] == before:
            before -= 1
        if at and owners[before] == owners[at]:
            while groups[-1][0] > before:
                groups.pop()
            groups[-1] = tuple(range(groups[-1][0], at + 1))
        else:
            groups.append((at,))
    return groups


def main(data):
    trees = read_trees(data)
    sentences = [tree.forms for tree in trees]
    analyser = HindiAnalyser()
    start = time.process_time()
    analyser.analyse([])
    print(f"loading: {time.process_time() - start:.2f} s")
    for name in ("every word new", "every word seen before"):
        start = time.process_time()
        analyses = analyser.analyse(sentences)
        print(f"{name}: {len(trees) / (time.process_time() - start):,.0f} sentences a second")

    results = defaultdict(list)
    for tree, words in zip(trees, analyses, strict=True):
        for gold, ours in zip(tree.words, words, strict=True):
            for name, expected, found in comparisons(gold, ours):
                results[name].append(expected == found)
        expected = set(gold_groups(tree.words))
        found = {group.positions for group in word_groups(tree.forms, words)}
        for name, least in (("word groups", 1), ("word groups of several words", 2)):
            results[f"{name}, precision"] += [g in expected for g in found if len(g) >= least]
            results[f"{name}, recall"] += [g in found for g in expected if len(g) >= least]
    for name, right in sorted(results.items()):
        print(f"{name:42} {sum(right) / len(right):.3f} of {len(right):,}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
