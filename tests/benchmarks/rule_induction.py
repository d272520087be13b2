"""Wrong choices on held-out sentences, with generated rules and without.

    python -m tests.benchmarks.rule_induction DATA [FOLDER]

The project is made in FOLDER, and used again if it is there. The bundled dictionary was ranked on
these very corpora, the held-out sentences too; Anusaaraka's default dictionary has not seen them.
"""

import gzip
import os
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from rapidfuzz import fuzz, process, utils

from app.importing import add_documents
from app.pipeline import evidence_of
from app.workspace import Workspace
from models.corpus.document import Document
from models.lexicon.agreement import Judge
from models.lexicon.entries import DictionaryFile
from models.progress import silent
from models.resources.protocol import Evidence, Knowledge
from models.text.tokens import word_ids
from rules.checking import check
from rules.choice import Chooser
from rules.engine import Engine
from rules.evidence import facts_of
from rules.gloss_resource import Gloss
from rules.induction.advice import advise
from rules.induction.contexts import CATEGORY, ROOT, Surroundings
from rules.induction.suggestions import Suggestion
from rules.induction.uses import Observer, Use
from rules.resource import RuleMeanings
from rules.senses import RuleBase, Senses
from rules.word_lists import WordLists

SOURCES = ("cocoa-mt", "mt-geneval", "ntrex", "pud", "storyweaver", "tatoeba", "tico19", "xquad")
LONGEST_WORDS = 60
RUN, FOLDS = 25, 5
"""Every fifth run of 25 sentences is held out."""
NEAR_DUPLICATE = 75
Sense = tuple[str, str]


def documents(data: Path) -> Iterator[Document]:
    for source in SOURCES:
        path = data / "open" / "parallel" / f"{source}.tsv.gz"
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
            rows = [line.rstrip("\n").split("\t") for line in file]
        # MT-GenEval has each sentence in both genders.
        pairs = {
            english: hindi
            for id_, english, hindi in rows
            if "masculine" not in id_ and len(english.split()) <= LONGEST_WORDS
        }
        yield Document(source, list(pairs), list(pairs.values()), list(pairs.values()))


def without_system_rules(corpus: list[Evidence], knowledge: Knowledge) -> list[Evidence]:
    """So that the chosen meanings are the dictionary's, and all the gain is the new rules'."""
    glosses = Gloss().propose([Evidence(it.pair, it.analysis) for it in corpus], knowledge)
    for evidence, output in zip(corpus, glosses, strict=True):
        evidence.outputs[Gloss.info.name] = output
    return corpus


def split(corpus: Sequence[Evidence]) -> tuple[list[Evidence], list[Evidence]]:
    training = [it for at, it in enumerate(corpus) if at // RUN % FOLDS]
    held_out = [it for at, it in enumerate(corpus) if not at // RUN % FOLDS]
    queries, seen = (
        [" ".join(sorted(utils.default_process(it.pair.english.text).split())) for it in part]
        for part in (held_out, training)
    )
    near = process.cdist(queries, seen, scorer=fuzz.ratio, score_cutoff=NEAR_DUPLICATE).any(axis=1)
    return training, [it for it, is_near in zip(held_out, near, strict=True) if not is_near]


def most_frequent(uses: Sequence[Use]) -> dict[Sense, str]:
    counts: dict[Sense, Counter[str]] = defaultdict(Counter)
    for use in uses:
        counts[use.root, use.category][use.example.reference] += 1
    return {sense: each.most_common(1)[0][0] for sense, each in counts.items()}


def report(
    held_out: list[Evidence],
    suggestions: list[Suggestion],
    usual: dict[Sense, str],
    knowledge: Knowledge,
) -> None:
    files: dict[str, str] = defaultdict(str)
    for each in suggestions:
        files[each.rule.file] += each.text
    judge, lists = Judge(), WordLists({})
    observer = Observer(knowledge, {}, judge)
    with Engine() as engine:
        print("Problems in the rules:", sum(len(check(engine, *it)) for it in files.items()))
        chooser = Chooser(RuleMeanings(engine))
        ruled = chooser.choose(held_out, knowledge, RuleBase(files, {}))
    ruled_senses = {(it.rule.word, it.rule.category) for it in suggestions}
    groups = {
        "words": ruled_senses,
        "content words": {it for it in ruled_senses if it[1] != "preposition"},
    }
    wrong: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for evidence, chosen in zip(held_out, ruled, strict=True):
        default = chooser.given(evidence, Senses(), knowledge)
        sentence = Surroundings(facts_of(evidence, knowledge), lists)
        linked = {use.example.token for use in observer.uses(evidence)}
        for at, id_ in enumerate(word_ids(evidence.pair.english.forms)):
            sense = sentence.value(ROOT, id_), sentence.value(CATEGORY, id_)
            before, after = default.of(at), chosen.of(at)
            if not (before and after and sense in ruled_senses):
                continue
            meanings = {"dictionary": before.hindi, "usual": usual[sense], "rules": after.hindi}
            missed = [name for name, it in meanings.items() if not judge.agrees(evidence, at, [it])]
            for group, senses in groups.items():
                for scope in ("all", "linked")[: 1 + (at in linked)] if sense in senses else ():
                    wrong[group, scope].update(["uses", *missed])
    for (group, scope), count in sorted(wrong.items(), reverse=True):
        print(
            f"{len(groups[group])} {group}, {scope} uses: {count['uses']}. Wrong: "
            f"dictionary {count['dictionary']}, most frequent {count['usual']}, "
            f"rules {count['rules']}: {1 - count['rules'] / count['dictionary']:.1%} and "
            f"{1 - count['rules'] / count['usual']:.1%} fewer."
        )


def measure(corpus: list[Evidence], knowledge: Knowledge) -> None:
    training, held_out = split(without_system_rules(corpus, knowledge))
    start = time.process_time()
    observer = Observer(knowledge, {}, Judge())
    uses = [use for evidence in training for use in observer.uses(evidence)]
    suggestions = advise(uses, {}, (), silent).suggestions
    print(
        f"{len(suggestions)} rules from {len(training)} pairs in "
        f"{time.process_time() - start:.0f} s of CPU; {len(held_out)} pairs held out."
    )
    report(held_out, suggestions, most_frequent(uses), knowledge)


def run(data: Path, folder: Path) -> None:
    os.environ["SANGAM_HOME"] = str(folder)
    folder.mkdir(parents=True, exist_ok=True)
    project = folder / "open.sangam"
    if not project.exists():
        add_documents(project, list(documents(data)), "benchmark", silent)
    with Workspace(project) as workspace:
        corpus = [evidence_of(*each) for each in workspace.computed("", silent)]
    packed = (data / "eval" / "anusaaraka" / "default-dictionary.txt.gz").read_bytes()
    theirs = DictionaryFile("default", "default", gzip.decompress(packed).decode())
    for title, files in {"Anusaaraka's": (theirs,), "The bundled": ()}.items():
        print(f"{title} dictionary")
        measure(corpus, Knowledge(dictionaries=files))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
