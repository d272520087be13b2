"""Anaphora on ICON 2011 and the SSF set: python -m tests.benchmarks.anaphora DATA [PART...]

The parts are bundled, folds, rivals and window. A pronoun is right when the nearest earlier noun of
its predicted chain lies in its gold chain. Precision is over the pronouns that were given an
earlier noun; recall over the words tagged PRP whose gold chain has one, including those that the
resolver does not take for pronouns ("other"). Folds are by document.
"""

import sys
import tarfile
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from app.resolving import files_in, read_file
from models.analysis.words import NOUNS
from models.anaphora.enriching import STAND_INS, enriched
from models.anaphora.pronouns import pronoun_at
from models.anaphora.ranker import Ranker
from models.anaphora.resolver import Resolver, bundled_resolver
from models.anaphora.training import STIFFNESS, fit, fully_labelled, lessons
from models.anaphora.values import Place, PronounType
from models.text.tokens import HINDI
from tests.benchmarks.anaphora_crf import fit_crf

FOLDS = 5
UNTRAINED = Resolver(Ranker({}))


def tokens_of(mention):
    return [Place(mention.sentence, token) for token in range(mention.start, mention.end)]


def nouns_of(sentences, mentions):
    places = (place for mention in mentions for place in tokens_of(mention))
    return {place for place in places if sentences[place[0]].words[place[1]].pos in NOUNS}


@dataclass
class Document:
    sentences: list
    chains: list

    def __post_init__(self):
        self.labelled = fully_labelled(self.sentences, self.chains)
        self.gold = {}
        """For each pronoun to be resolved, the tokens of its chain."""
        for chain in self.chains:
            nouns = nouns_of(self.sentences, chain)
            tokens = {place for mention in chain for place in tokens_of(mention)}
            for place in (mention.place for mention in chain):
                tagged = self.sentences[place.sentence].tags[place.token] == "PRP"
                if tagged and any(noun < place for noun in nouns):
                    self.gold[place] = tokens

    def type_at(self, place):
        pronoun = pronoun_at(self.sentences[place.sentence], place.token)
        return pronoun.type if pronoun else "other"


def load(folder):
    files = (read_file(path, lambda _: None) for path in files_in(folder))
    return [Document(t.sentences, f.chains(t, lambda _: None)) for f in files for t in f.texts]


def load_sets(data):
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(data / "eval" / "hindi-coref-ssf.tar.gz") as archive:
            archive.extractall(folder, filter="data")
        return {"ICON": load(data / "eval" / "icon2011"), "SSF": load(Path(folder))}


def nearest_nouns(sentences, resolution):
    """For each pronoun, the nearest earlier noun of its chain."""
    pronouns = {anaphor.mention for anaphor in resolution.anaphors}
    return {
        mention.place: max(earlier)
        for chain in resolution.chains
        for mention in pronouns.intersection(chain)
        if (earlier := [noun for noun in nouns_of(sentences, chain) if noun < mention.place])
    }


def predicted(resolver, document):
    return nearest_nouns(document.sentences, resolver.resolve(document.sentences))


def from_raw_text(resolver, document):
    """Tokenized and analysed afresh from the words alone; only the sentence breaks are kept."""
    sentences, origins = [], []
    for sentence in document.sentences:
        typed = (STAND_INS[form].lemma if form in STAND_INS else form for form in sentence.forms)
        pieces = [(at, p) for at, w in enumerate(typed) if w != "NULL" for p in HINDI.words(w)]
        origins.append([at for at, _ in pieces])
        sentences.append(enriched([piece for _, piece in pieces]))

    def original(place):
        return Place(place.sentence, origins[place.sentence][place.token])

    found = nearest_nouns(sentences, resolver.resolve(sentences))
    return {original(pronoun): original(noun) for pronoun, noun in found.items()}


def nearest_name(document):
    answers, name = {}, None
    for number, sentence in enumerate(document.sentences):
        for at, tag in enumerate(sentence.tags):
            if tag == "NNP":
                name = Place(number, at)
            elif tag == "PRP" and name:
                answers[Place(number, at)] = name
    return answers


def count(document, answers):
    counts = Counter()
    for place in document.gold.keys() | answers.keys():
        for kind in (document.type_at(place), "all"):
            counts[kind, "gold"] += place in document.gold
            counts[kind, "given"] += place in answers
            counts[kind, "right"] += answers.get(place) in document.gold.get(place, ())
    return counts


def scored(documents, answer):
    return sum((count(document, answer(document)) for document in documents), Counter())


def figures(counts, kind="all"):
    right, given, gold = (counts[kind, what] for what in ("right", "given", "gold"))
    shares = right / max(given, 1), right / max(gold, 1), 2 * right / max(given + gold, 1)
    return "P {:.3f}  R {:.3f}  F {:.3f}".format(*shares) + f"  of {gold}"


def report(title, counts, *, by_type=False):
    print(f"{title:<48}{figures(counts)}", flush=True)
    for kind in [*PronounType, "other"] * by_type:
        print(f"    {kind:<44}{figures(counts, kind)}")


def cross_validated(documents, learn, window=UNTRAINED.window):
    """`learn` makes a ranker of lessons."""
    reader = Resolver(UNTRAINED.ranker, window)
    taught = [list(lessons(document.labelled, reader)) for document in documents]
    counts = Counter()
    for fold in range(FOLDS):
        rest = [lesson for at, some in enumerate(taught) if at % FOLDS != fold for lesson in some]
        resolver = Resolver(learn(rest), window)
        counts += scored(documents[fold::FOLDS], lambda d, r=resolver: predicted(r, d))
    return counts


def step_one(documents, window):
    """How often a right noun is among the candidates, earlier pronouns being rightly resolved."""
    resolver = Resolver(UNTRAINED.ranker, window)
    found = sizes = asked = 0
    for document in documents:
        resolution = resolver.resolve(document.sentences, document.labelled.decided)
        for anaphor in resolution.anaphors:
            nouns = nouns_of(document.sentences, (c.mention for c in anaphor.candidates))
            found += not nouns.isdisjoint(document.gold.get(anaphor.mention.place, ()))
            sizes, asked = sizes + len(anaphor.candidates), asked + 1
    return f"recall {found / sum(len(d.gold) for d in documents):.3f}, {sizes / asked:.1f} each"


def from_bundled(taught):
    return fit(taught, bundled_resolver().ranker)


def bundled(name, documents):
    resolver = bundled_resolver()
    report(f"{name}, nearest proper noun", scored(documents, nearest_name))
    report(f"{name}, bundled", scored(documents, lambda d: predicted(resolver, d)), by_type=True)
    report(f"{name}, bundled, raw text", scored(documents, lambda d: from_raw_text(resolver, d)))
    start = time.process_time()
    for document in documents:
        resolver.resolve(document.sentences)
    rate = sum(len(d.sentences) for d in documents) / (time.process_time() - start)
    print(f"{name}: {rate:,.0f} analysed sentences a second of CPU time")


def folds(name, documents):
    counts = cross_validated(documents, from_bundled)
    report(f"{name}, trained from the bundled model", counts, by_type=True)
    print(f"{name}, step one: {step_one(documents, UNTRAINED.window)}")


def rivals(name, documents):
    report(f"{name}, ranker from the priors", cross_validated(documents, fit))
    for firmness in (STIFFNESS / 5, STIFFNESS):
        crf = cross_validated(documents, partial(fit_crf, firmness=firmness))
        report(f"{name}, CRF from the priors, stiffness {firmness:g}", crf)


def window(name, documents):
    for size in (0, 1, 2, 3, 5, 8):
        resolver = Resolver(bundled_resolver().ranker, size)
        counts = scored(documents, lambda d, r=resolver: predicted(r, d))
        report(f"{name}, window {size}: {step_one(documents, size)}", counts)


def main():
    data, *asked = sys.argv[1:]
    sets = load_sets(Path(data))
    for part in (bundled, folds, rivals, window):
        if not asked or part.__name__ in asked:
            for name, documents in sets.items():
                part(name, documents)


if __name__ == "__main__":
    main()
