"""Trains the English pipeline on UD English EWT and writes it to models/data/english.

    python packaging/data/english_parser.py DATA BERT

BERT is a folder with vocab.txt and model.safetensors of google-bert/bert-base-uncased, whose input
embeddings become the word vectors. Needs the safetensors package and Debian's wordnet-base.
"""

import argparse
import gzip
import json
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import spacy
from msgspec.structs import replace
from safetensors import safe_open
from spacy.attrs import NORM
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vectors import Vectors
from thinc.api import Adam, NumpyOps, fix_random_seed, set_current_ops

from models.analysis.english import FOLDER, LEMMAS_FILE, NOT_STORED, make_doc, word_class
from models.analysis.english_lemmas import Lemmatiser, is_inflected
from models.formats.conllu import Tree, parse_conllu
from models.packed import pack
from models.text.files import read_lines
from models.text.tokens import ENGLISH

WORDNET = Path("/usr/share/wordnet")
WORDNET_POS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
READINGS = [pos + inflected for pos in WORDNET_POS for inflected in ("", "+")]
# They describe the treebank's typing or phrases, not the word.
UNWANTED_FEATURES = ("Abbr", "ExtPos", "Foreign", "Style", "Typo")
VECTOR_WIDTH = 112
EPOCHS = 22
BATCH_TOKENS = 600
LEARNING_RATE = 0.002
WARM_UP_EPOCHS = 0.3
DECAY_EPOCHS = 13
DROPOUT = 0.1


def read_treebank(path: Path) -> list[Tree]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return list(parse_conllu(lines, str(path)))


def build_lemmatiser(trees: list[Tree]) -> Lemmatiser:
    """WordNet's lists, put right where the treebank mostly disagrees with them."""
    lemmas, irregular = {}, defaultdict(dict)
    for pos, name in WORDNET_POS.items():
        entries = (line.split(" ", 1)[0] for line in read_lines(WORDNET / f"index.{name}"))
        lemmas[pos] = frozenset(entry for entry in entries if entry.isalpha())
        for form, lemma, *_ in map(str.split, read_lines(WORDNET / f"{name}.exc")):
            if form.isalpha() and lemma.isalpha():
                irregular[pos][form] = lemma
    spellings = defaultdict(set)
    for line in read_lines(WORDNET / "data.adj"):
        if not line.startswith(" "):
            fields = line.split()
            for spelling in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                spellings[spelling.lower()].add(spelling)
    capitalised = frozenset(
        lower
        for lower, spelt in spellings.items()
        if lower.isalpha() and spelt == {lower.capitalize()}
    )
    irregular["AUX"]["cannot"] = "can"  # Two tokens in the treebank.
    lemmatiser = Lemmatiser(lemmas, irregular, capitalised)

    attested = defaultdict(Counter)
    for tree in trees:
        for form, word in zip(*tree, strict=True):
            closed = word.pos in ("AUX", "DET", "PART", "PRON")
            open_ = word.pos in WORDNET_POS and is_inflected(word.pos, word.features)
            if (closed or open_) and "Typo" not in word.features:
                attested[form.lower().replace("’", "'"), word.pos][word.lemma, word.features] += 1
    for (lower, pos), counts in attested.items():
        lemma, features = counts.most_common(1)[0][0]
        lemma = lemma if lemma == "I" else lemma.lower()
        if counts.total() > 1 and lemmatiser.lemma(lower, pos, features) != lemma:
            irregular[pos][lower] = lemma
    return lemmatiser


def build_vectors(nlp: Language, lemmatiser: Lemmatiser, bert: Path) -> Vectors:
    """Principal components of BERT's whole-word embeddings, then a flag for each reading.

    A class of unknown words gets the mean of the rarer known words of that class.
    """
    pieces = read_lines(bert / "vocab.txt")
    rows = [row for row, piece in enumerate(pieces) if piece.isascii() and piece.isalnum()]
    words = [pieces[row] for row in rows]
    with safe_open(bert / "model.safetensors", "numpy") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")[rows]
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    table -= table.mean(axis=0)
    table = table @ np.linalg.eigh(table.T @ table)[1][:, -VECTOR_WIDTH:]
    table /= table.std()
    flags = [[2 * (name in own) for name in READINGS] for own in map(lemmatiser.readings, words)]
    table = np.hstack([table, flags])

    members = defaultdict(list)
    for row in range(len(words) // 4, len(words)):  # BERT lists its words commonest first.
        members[word_class(lemmatiser, words[row])].append(row)
    classes = [table[class_rows].mean(axis=0) for class_rows in members.values()]
    return Vectors(
        strings=nlp.vocab.strings,
        data=np.vstack([table, classes]).astype("float32") / 2,
        keys=[*words, *members],
        attr=NORM,
    )


def merge(tree: Tree, start: int, end: int) -> Tree:
    """The tree with a run of tokens made one, if only one of them has its head outside."""
    inside = range(start, end)
    tops = [position for position in inside if tree.words[position].head not in inside]
    if "".join(tree.forms[start:end]).lower() == "cannot":
        tops = [start]
    if len(tops) != 1:
        return tree
    words = [*tree.words[:start], tree.words[tops[0]], *tree.words[end:]]
    for position, word in enumerate(words):
        if word.head is not None and word.head > start:
            words[position] = replace(word, head=max(start, word.head - len(inside) + 1))
    if words[start].pos == "VERB" and words[start].relation == "amod":
        words[start] = replace(words[start], pos="ADJ", features="Degree=Pos")
    forms = [*tree.forms[:start], "".join(tree.forms[start:end]), *tree.forms[end:]]
    return Tree(forms, words)


def as_tokenized_here(tree: Tree) -> Tree:
    """The treebank splits "well-known" and "cannot"; Sangam's tokenizer does not."""
    for position in reversed(range(1, len(tree.forms))):
        before = tree.forms[position - 1]
        if (before.lower(), tree.forms[position]) == ("can", "not"):
            tree = merge(tree, position - 1, position + 1)
        elif tree.forms[position] == "-" and position + 1 < len(tree.forms):
            one_word = len(ENGLISH.words(f"{before}-{tree.forms[position + 1]}")) == 1
            if one_word and tree.words[position].head in (position - 1, position + 1):
                tree = merge(tree, position - 1, position + 2)
    return tree


def vary(tree: Tree, chance: random.Random) -> Tree:
    """The sentence as it might also come: in our tokens, as a headline, with no full stop."""
    if chance.random() < 0.5:
        tree = as_tokenized_here(tree)
    forms, words = tree
    style = chance.random()
    if style < 0.025 and len(forms) < 20:
        forms = [form[0].upper() + form[1:] if len(form) > 3 else form for form in forms]
    elif style < 0.035 and len(forms) < 20:
        forms = [form.upper() for form in forms]
    last = len(forms) - 1
    unstopped = last and forms[last] == "." and chance.random() < 0.08
    if unstopped and words[last].head is not None and all(word.head != last for word in words):
        return Tree(forms[:last], words[:last])
    return Tree(forms, words)


def make_example(nlp: Language, lemmatiser: Lemmatiser, tree: Tree) -> Example:
    doc = make_doc(nlp.vocab, lemmatiser, tree.forms)
    features = (word.features.split("|") for word in tree.words)
    reference = Doc(
        nlp.vocab,
        [token.text for token in doc],
        pos=[word.pos for word in tree.words],
        morphs=[
            "|".join(f for f in own if not f.startswith(UNWANTED_FEATURES)) for own in features
        ],
        heads=[i if word.head is None else word.head for i, word in enumerate(tree.words)],
        deps=["ROOT" if word.head is None else word.relation for word in tree.words],
    )
    return Example(doc, reference)


def batches(examples: list[Example], chance: random.Random) -> list[list[Example]]:
    """Sentences of much the same length together: the parser takes as many steps as the longest."""
    found: list[list[Example]] = []
    tokens = BATCH_TOKENS
    for example in sorted(examples, key=lambda example: len(example) * chance.uniform(1, 1.5)):
        if tokens >= BATCH_TOKENS:
            found.append([])
            tokens = 0
        found[-1].append(example)
        tokens += len(example)
    return chance.sample(found, len(found))


def learning_rate(epochs_done: float) -> float:
    rising, falling = epochs_done / WARM_UP_EPOCHS, (EPOCHS - epochs_done) / DECAY_EPOCHS
    return LEARNING_RATE * min(rising, 1, falling)


def train(nlp: Language, lemmatiser: Lemmatiser, trees: list[Tree], dev: list[Tree]) -> None:
    chance = random.Random(0)
    plain = [make_example(nlp, lemmatiser, tree) for tree in trees]
    dev_examples = [make_example(nlp, lemmatiser, tree) for tree in dev]
    nlp.initialize(lambda: plain)
    optimizer = Adam(beta2=0.98, L2=0.02, use_averages=False)
    for epoch in range(EPOCHS):
        varied = (vary(tree, chance) for tree in trees)
        examples = [
            example if variant == tree else make_example(nlp, lemmatiser, variant)
            for example, tree, variant in zip(plain, trees, varied, strict=True)
        ]
        steps = batches(examples, chance)
        for step, batch in enumerate(steps):
            optimizer.learn_rate = learning_rate(epoch + (step + 0.5) / len(steps))
            nlp.update(batch, drop=DROPOUT, sgd=optimizer)
        report(nlp, epoch + 1, dev_examples)


def report(nlp: Language, epoch: int, dev: list[Example]) -> None:
    scores = nlp.evaluate(dev)
    print(
        f"epoch {epoch}: on dev, UPOS {scores['pos_acc']:.4f}, LAS {scores['dep_las']:.4f}",
        file=sys.stderr,
    )


def save(nlp: Language, lemmatiser: Lemmatiser, folder: Path) -> None:
    nlp.meta.update(name="sangam_ewt", license="CC BY-SA 4.0", spacy_version=">=3.8.0,<3.9.0")
    nlp.vocab.vectors.data = nlp.vocab.vectors.data.astype("float16")
    nlp.to_disk(folder, exclude=NOT_STORED)
    # WORKAROUND: spaCy 3.8 reads the vectors' key attribute from this file but does not write it.
    settings = json.dumps({"mode": "default", "attr": NORM})
    (folder / "vocab" / "vectors.cfg").write_text(settings, encoding="utf-8")
    pack(folder / LEMMAS_FILE, lemmatiser)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("bert", type=Path)
    arguments = parser.parse_args()
    treebanks = arguments.data / "open" / "treebanks"
    trees = read_treebank(treebanks / "en_ewt-train.conllu.gz")
    fix_random_seed(0)
    set_current_ops(NumpyOps(use_blis=False))  # NumPy's own BLAS is up to three times as fast.
    config = spacy.util.load_config(Path(__file__).with_suffix(".cfg"))
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    lemmatiser = build_lemmatiser(trees)
    nlp.vocab.vectors = build_vectors(nlp, lemmatiser, arguments.bert)
    train(nlp, lemmatiser, trees, read_treebank(treebanks / "en_ewt-dev.conllu.gz"))
    save(nlp, lemmatiser, FOLDER)


if __name__ == "__main__":
    main()
