"""Lexicons from comparable corpora: python -m tests.benchmarks.comparable_lexicon DATA

The open corpora, less their near-duplicates, are cut into runs of 25 rows. The odd runs give the
English and the even runs the Hindi, so no sentence has its translation on the other side. A fifth
of a dictionary's headwords are left out of the base lexicon. One of them is tested if it and one
of its translations occur five times; any translation in either dictionary is right.
The method was tuned on fifth 0. Then two made-up corpora of 20,000 words each are timed.
"""

import argparse
import gzip
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

import numpy as np
import psutil

from models.corpus.pair import Language
from models.lexicon.bundled import senses
from models.lexicon.comparable.base import base_pairs
from models.lexicon.comparable.clues import ALL, Ingredient
from models.lexicon.comparable.corpus import Corpus
from models.lexicon.comparable.finding import find_translations
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.texts import analysed_sentences
from models.lexicon.comparable.vocabulary import Vocabulary
from models.progress import silent
from models.text.files import read_lines
from models.text.keys import lookup_key
from models.text.tokens import ENGLISH
from models.transliteration.bundled import vocabulary

# The Bible and the interface strings are no running modern text.
SOURCES = "cocoa-mt joshua mt-geneval ntrex pud storyweaver tatoeba tico19 xquad".split()
SHINGLE = 4
RUN = 25
TESTED, FREQUENT = 5, 20
WORDS, TOKENS, SENTENCE = 20_000, 2_000_000, 20


def rows(data):
    for source in SOURCES:
        text = gzip.decompress((data / f"open/parallel/{source}.tsv.gz").read_bytes()).decode()
        yield from (line.split("\t")[1:3] for line in text.split("\n") if line)


def distinct(rows):
    """Without the rows that share a third of their runs of four words with earlier rows."""
    seen = set()
    for row in rows:
        runs = []
        for text in row:
            words = [word for word in ENGLISH.words(text.lower()) if word[0].isalnum()]
            starts = range(max(1, len(words) - SHINGLE + 1))
            runs.append({tuple(words[at : at + SHINGLE]) for at in starts})
        if all(3 * len(found & seen) < len(found) for found in runs):
            yield row
        seen.update(*runs)


def halves(data):
    kept = list(distinct(rows(data)))
    for side, language in enumerate(Language):
        lines = [f"{row[side]}\n" for at, row in enumerate(kept) if at // RUN % 2 == side]
        corpus = Corpus.of(language, analysed_sentences(lines, language, "", silent))
        print(f"{language}: {len(lines):,} rows, {len(corpus.tokens):,} tokens")
        yield corpus


class Trial:
    def __init__(self, corpora, dictionary, right, fifth):
        self.corpora = corpora
        sides = [Vocabulary(corpus, Settings().classes()[0], frozenset(), 1) for corpus in corpora]
        english, hindi = (list(side.lemmas) for side in sides)
        self.counts, hindi_counts = Counter(), Counter()
        for counts, side in zip((self.counts, hindi_counts), sides, strict=True):
            for word in side.words:
                counts[word.lemma] += word.count
        pairs = [(english[i], hindi[j]) for i, j in base_pairs(dictionary, *sides)]
        held = {word for word in english if zlib.crc32(word.encode()) % 5 == fifth}
        self.base = [pair for pair in pairs if pair[0] not in held]
        tested = {
            e for e, h in pairs if e in held and min(self.counts[e], hindi_counts[h]) >= TESTED
        }
        self.gold = defaultdict(set)
        for i, j in base_pairs(right, *sides):
            if english[i] in tested:
                self.gold[english[i]].add(hindi[j])
        self.frequent = [word for word in self.gold if self.counts[word] >= FREQUENT]
        print(f"{len(self.base):,} base entries; {len(self.gold)} words tested, ", end="")
        print(f"{len(self.frequent)} of them frequent")
        print(f"{'':28}{'P@1':>7}{'P@10':>7}{'P@1 freq.':>11}  proposals right")

    def report(self, name, *, classic=False, **options):
        settings = Settings(cross_pos=not classic)
        found = find_translations(
            *self.corpora, self.base, settings, silent, is_classic=classic, **options
        )
        by_word = {lookup_key(each.word): each for each in reversed(found)}

        def right(word, count=1):
            candidates = by_word[word].candidates[:count] if word in by_word else []
            return any(lookup_key(each.word) in self.gold[word] for each in candidates)

        first, frequent = mean(map(right, self.gold)), mean(map(right, self.frequent))
        ten = mean(right(word, 10) for word in self.gold)
        proposed = [right(word) for word in self.gold if word in by_word and by_word[word].reason]
        print(f"{name:28}{first:7.3f}{ten:7.3f}{frequent:11.3f}  {sum(proposed)}/{len(proposed)}")


def accuracy(data, corpora, fifth):
    bundled = [
        (word, each.hindi) for word, known in senses().items() for each in known if each.hindi
    ]
    gatitos = [tuple(line.split("\t")[:2]) for line in read_lines(data / "eval/gatitos.tsv")]
    print("\nWith the bundled dictionary: ", end="")
    trial = Trial(corpora, bundled, bundled + gatitos, fifth)
    trial.report("classic", classic=True)
    using = Ingredient(0)
    trial.report("contexts at three widths", using=using)
    for ingredient in ALL:
        using |= ingredient
        trial.report(f"+ {ingredient.name.lower()}", using=using)
    for name, texts, dictionary in [
        ("GATITOS", corpora, gatitos),
        ("a third of the text", [beginning(corpus, 3) for corpus in corpora], bundled),
        ("a tenth of the text", [beginning(corpus, 10) for corpus in corpora], bundled),
    ]:
        print(f"\nWith {name}: ", end="")
        trial = Trial(texts, dictionary, bundled + gatitos, fifth)
        trial.report("classic", classic=True)
        trial.report("default")


def beginning(corpus, parts):
    tokens = corpus.tokens[: len(corpus.tokens) // parts]
    types = corpus.types[: tokens.max() + 1]
    return Corpus(corpus.name, types, tokens, corpus.sentences[: len(tokens)])


def made_up_folder(folder):
    """Zipf's law, with a topic for each passage. Real words, so that spellings cost their time."""
    random = np.random.default_rng(0)
    known = vocabulary().english, vocabulary().hindi
    words = [random.permutation(sorted(each))[:WORDS].tolist() for each in known]
    shares = 1 / (np.arange(WORDS) + 10)
    topics = random.integers(WORDS, size=(400, 300))
    tags = random.choice(["Nc", "Nc", "Np", "Af", "Rm", "Vm"], WORDS)
    for side, listed in zip(("source", "target"), words, strict=True):
        tokens = random.choice(WORDS, TOKENS, p=shares / shares.sum())
        topic = random.integers(len(topics), size=TOKENS // 200).repeat(200)
        topical = topics[topic, random.integers(topics.shape[1], size=TOKENS)]
        kind = random.random(TOKENS)
        tokens = np.select([kind < 0.2, kind < 0.6], [topical, tokens], WORDS + tokens % 50)
        texts = [f"{word}|{word}|{tag}|{tag}" for word, tag in zip(listed, tags, strict=True)]
        texts += [f"f{at}|f{at}|Sp|Sp" for at in range(50)]
        lines = (" ".join(texts[t] for t in row) for row in tokens.reshape(-1, SENTENCE).tolist())
        (folder / f"{side} corpus").mkdir()
        (folder / f"{side} corpus/a_corpus.txt").write_text("\n".join(lines), encoding="utf-8")
    base = "\n".join(f"{words[0][at]}|{words[1][at]}" for at in range(0, WORDS, 2))
    (folder / "base_lexicon").write_text(base, encoding="utf-8")
    (folder / "cooc.cfg").write_text("multithreading:yes\ncrossPOS:yes\n", encoding="utf-8")


def speed():
    print(f"\n{WORDS:,} by {WORDS:,} words, {TOKENS:,} tagged tokens a side")
    with tempfile.TemporaryDirectory() as name:
        made_up_folder(Path(name))
        for options in ["--classic"], []:
            command = ["-m", "app", "lexicon", "comparable", name, "--output", f"{name}/out"]
            start, peak, cpu = time.perf_counter(), 0, 0.0
            process = psutil.Popen([sys.executable, *command, *options], stdin=subprocess.DEVNULL)
            while process.poll() is None:
                peak, cpu = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
                time.sleep(0.05)
            wall = time.perf_counter() - start
            print(
                f"{' '.join(options) or 'default'}: {wall:.0f} s, {cpu:.0f} CPU s, {peak >> 20} MB"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--fifth", type=int, default=1)
    parser.add_argument("--only", choices=["accuracy", "speed"])
    arguments = parser.parse_args()
    if arguments.only != "speed":
        accuracy(arguments.data, list(halves(arguments.data)), arguments.fifth)
    if arguments.only != "accuracy":
        speed()
