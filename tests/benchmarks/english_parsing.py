"""Accuracy and speed of the English analysis, and of the facts made from it.

python -m tests.benchmarks.english_parsing DATA
"""

import gzip
import sys
import time
from collections import Counter
from pathlib import Path

from models.analysis.english import EnglishAnalyser
from models.formats.conllu import parse_conllu
from rules.facts import sentence_facts
from rules.vocabulary import describe


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def accuracies(trees, analyses):
    """Over all tokens, punctuation included. LAS ignores subtypes, as in the CoNLL 2018 task."""
    right = Counter()
    for tree, words in zip(trees, analyses, strict=True):
        for gold, word in zip(tree.words, words, strict=True):
            attached = gold.head == word.head
            right["UPOS"] += gold.pos == word.pos
            right["lemma"] += gold.lemma == word.lemma
            right["UAS"] += attached
            right["LAS"] += attached and gold.relation.split(":")[0] == word.relation.split(":")[0]
            right["LAS with subtypes"] += attached and gold.relation == word.relation
    tokens = sum(len(tree.forms) for tree in trees)
    return {name: count / tokens for name, count in right.items()}


def relations(facts_by_sentence):
    return {
        (number, fact)
        for number, facts in enumerate(facts_by_sentence)
        for fact in facts
        if describe(fact[0]).kind == "relation"
    }


def measure(path, analyser):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        trees = list(parse_conllu(lines, str(path)))
    sentences = [tree.forms for tree in trees]
    analyses, parsing = timed(lambda: analyser.analyse(sentences))
    facts, converting = timed(lambda: list(map(sentence_facts, sentences, analyses, strict=True)))
    alone, singly = timed(lambda: [analyser.analyse([forms])[0] for forms in sentences])
    found, gold = relations(facts), relations(sentence_facts(*tree) for tree in trees)

    print(f"{path.name}: {len(trees)} sentences, {sum(map(len, sentences))} gold tokens")
    for name, accuracy in accuracies(trees, analyses).items():
        print(f"  {name}: {accuracy:.3f}")
    agreed = len(found & gold)
    print(
        "  Paninian relations against those of the gold trees: "
        f"precision {agreed / len(found):.3f}, recall {agreed / len(gold):.3f}"
    )
    print(f"  analysis: {len(trees) / parsing:.0f} sentences per CPU second")
    print(f"  one sentence alone: {1000 * singly / len(trees):.1f} ms")
    print(f"  analysed differently alone: {sum(map(tuple.__ne__, alone, analyses, strict=True))}")
    print(f"  facts: {len(trees) / converting:.0f} sentences per CPU second")


def main():
    analyser = EnglishAnalyser()
    print(f"first use: {timed(lambda: analyser.analyse([['Hello']]))[1]:.1f} CPU seconds")
    for name in ["en_ewt-dev", "en_pud"]:
        measure(Path(sys.argv[1], "open", "treebanks", f"{name}.conllu.gz"), analyser)


if __name__ == "__main__":
    main()
