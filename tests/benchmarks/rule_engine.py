"""The rule engine against a fresh CLIPS environment for each sentence.

    python -m tests.benchmarks.rule_engine DATA

The sentences are UD English EWT with its own trees. The rule files are generated in the shape of
Anusaaraka's: 4,000 of them, for the commonest roots, about 17,000 rules, most for common words.
Times are processor time, the child process's included.
"""

import argparse
import gzip
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path

import clips
import psutil
from clips._clips import lib

from models.formats.clips_facts import format_fact
from models.formats.conllu import parse_conllu
from rules.checking import check
from rules.engine import Engine
from rules.explaining import explain
from rules.facts import sentence_facts
from rules.folders import RuleFolder
from rules.meanings import MEANING_FACTS, POSTPOSITION_FACTS
from rules.senses import RuleBase
from rules.vocabulary import describe
from rules.word_lists import WordLists

LOADERS = [
    (-6001, "id-original_word", "provisional", "(id-cat_coarse ?id adjective)"),
    (-6002, "id-word", "provisional", "(id-cat_coarse ?id adjective)"),
    (-6003, "id-original_word", "system", "(id-cat_coarse ?id adjective)"),
    (-6004, "id-word", "system", "(id-cat_coarse ?id adjective)"),
    (-6005, "id-original_word", "provisional", ""),
    (-6006, "id-word", "provisional", ""),
    (-6007, "id-root", "provisional", ""),
    (-7000, "id-original_word", "system", ""),
    (-7500, "id-word", "system", ""),
    (-8000, "id-root", "system", ""),
]
SALIENCES = [5000, 5000, 4900, 4900, 4800, 4700, 0, 0, 10000, 100, -6005, -7200, -9800]


class Reference:
    """The plain way: every fact, every rule of each file, and CLIPS rules that load the files.

    It is spared what would only slow it down: the printed trace, looking for files that do not
    exist, and loading a file again for the word and for the root.
    """

    def __init__(self, folder):
        self.folder = folder
        self.files = {f"{it.parent.name}/{it.stem}" for it in folder.glob("*/*.clp")}
        self.lists = WordLists({})

    def run(self, facts):
        """The meaning and postposition facts: by word, then in the order given."""
        environment = clips.Environment()
        lib.DeleteRouter(environment._env, b"python-error-router")
        environment.define_function(lambda name, word: word in self.lists[name], "gdbm_lookup_p")
        environment.build("(defglobal ?*debug_flag* = FALSE ?*wsd_dir* = system)")
        words = {str(fact[-1]) for fact in facts}
        files = [
            f'(file {kind} {word} "{(self.folder / kind / word).as_posix()}.clp")'
            for kind in ("provisional", "system")
            for word in words
            if f"{kind}/{word}" in self.files
        ]
        text = " ".join([*files, *map(format_fact, facts)]).encode()
        for salience, fact, kind, only in LOADERS:
            environment.build(
                f"(defrule load{salience} (declare (salience {salience})) ({fact} ?id ?word) {only}"
                f" ?file <- (file {kind} ?word ?path) => (retract ?file) (load* ?path))"
            )
        lib.LoadFactsFromString(environment._env, text, len(text))
        environment.run()
        names = " ".join(name for name in (*MEANING_FACTS, *POSTPOSITION_FACTS))
        environment.build(
            "(deffunction results () (bind ?all (create$)) (foreach ?f (get-fact-list)"
            f" (if (member$ (fact-relation ?f) (create$ {names})) then (bind ?all ?all"
            ' (str-cat (fact-relation ?f) " " (implode$ (fact-slot-value ?f implied)))))) ?all)'
        )
        results = sorted(environment.eval("(results)"), key=lambda it: int(it.split()[1]))
        meanings = [it for it in results if it.split()[0] in MEANING_FACTS]
        return meanings, [it for it in results if it not in meanings]


def as_facts(senses):
    """The engine's result in the form of the reference's."""
    names = {kind: name for name, kind in MEANING_FACTS.items()}
    return (
        [" ".join(map(str, (names[it.kind], *it.ids, it.written))) for it in senses.meanings],
        [f"{it.fact} {it.id} {it.written}" for it in senses.postpositions],
    )


def generate_rules(sentences, folder, files, seed):
    """Writes folder/system and folder/provisional. Returns the number of rules."""
    rng = random.Random(seed)
    uses = defaultdict(list)
    for facts in sentences:
        for fact in facts:
            if fact[0] == "id-root" and _is_plain(fact[2]):
                uses[fact[2]].append((facts, fact[1]))
    total = 0
    for kind in ("system", "provisional"):
        (folder / kind).mkdir()
    for rank, root in enumerate(sorted(uses, key=lambda it: -len(uses[it]))[:files], 1):
        count = max(1, round(rng.uniform(0.5, 1.5) * 70 / rank**0.4))
        for kind in ("system", "provisional")[: 1 + (rng.random() < 0.05)]:
            rules = [_rule(rng, root, f"{root}{at}", kind, uses[root]) for at in range(count)]
            (folder / kind / f"{root}.clp").write_text("\n".join(rules), encoding="utf-8")
            total += count
    return total


def _is_plain(word):
    return isinstance(word, str) and word.isascii() and word.isalpha() and word.islower()


def _rule(rng, root, name, kind, uses):
    """A rule about one real use of the word, so that it matches now and then."""
    facts, id_ = rng.choice(uses)
    value = {fact[:2]: fact[2] for fact in facts if len(fact) == 3 and _is_plain(fact[2])}
    relations = [
        fact
        for fact in facts
        if len(fact) == 3 and id_ in fact[1:] and describe(fact[0]).kind == "relation"
    ]
    conditions, others = [], ""
    style = rng.random()
    if style < 0.45 and relations:
        relation, head, dependent = rng.choice(relations)
        other = dependent if head == id_ else head
        conditions.append(f"({relation} ?id ?id1)" if head == id_ else f"({relation} ?id1 ?id)")
        detail = rng.random()
        if detail < 0.1:
            conditions.append('(id-root ?id1 ?word&:(gdbm_lookup_p "animate.gdbm" ?word))')
        elif detail < 0.8:
            conditions.append(f"(id-root ?id1 {value.get(('id-root', other), 'thing')}|matter)")
        others = "?id1 " * (rng.random() < 0.3)
    elif style < 0.65:
        sign, step = rng.choice([("+", 1), ("-", -1)])
        conditions.append(f"(id-word =({sign} ?id 1) {value.get(('id-word', id_ + step), 'up')})")
    elif style < 0.7:
        conditions.append("(not (kriyA-object ?id ?))")
    if rng.random() < 0.85:
        category = value.get(("id-cat_coarse", id_), "noun")
        category = rng.choice([category, category, "noun", "verb", "adjective"])
        conditions.append(f"(id-cat_coarse ?id {category})")
    fact = rng.choice(["id-wsd_root_mng"] * 9 + ["id-wsd_word_mng"])
    fact = "affecting_id-affected_ids-wsd_group_root_mng" if others else fact
    meaning = f"arWa_@{name}_@{kind}"
    lines = [
        ";An example sentence of about the usual length, to show what this rule is for.",
        f"(defrule {name}",
        f"(declare (salience {rng.choice(SALIENCES)}))",
        f"(id-root ?id {root})",
        "?mng <-(meaning_to_be_decided ?id)",
        *conditions,
        "=>",
        "(retract ?mng)",
        f"(assert ({fact} ?id {others}{meaning}))",
        *["(assert (kriyA_id-object_viBakwi ?id ko))"] * (rng.random() < 0.04),
        "(if ?*debug_flag* then",
        f'(printout wsd_fp "(dir_name-file_name-rule_name-{fact}   " ?*wsd_dir*'
        f' "  {root}.clp \t{name}   "  ?id "  {meaning} )" crlf))',
        ")\n",
    ]
    return "\n".join(lines)


def processor_seconds():
    children = psutil.Process().children(recursive=True)
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in children)


@contextmanager
def timed(seconds, name):
    start = processor_seconds()
    yield
    seconds[name] = processor_seconds() - start


def median_milliseconds(action, arguments):
    times = []
    for argument in arguments:
        start = time.perf_counter()
        action(argument)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def compare(engine, sentences, folder):
    rules = RuleBase(RuleFolder(folder / "provisional"), RuleFolder(folder / "system"))
    reference = Reference(folder)
    seconds = {}
    with timed(seconds, "fresh environment for each sentence"):
        expected = [reference.run(facts) for facts in sentences]
    for name in ("engine, reading and checking every file", "engine, files already read"):
        with timed(seconds, name):
            senses = [
                it
                for start in range(0, len(sentences), 500)
                for it in rules.choose(engine, sentences[start : start + 500])
            ]
    differing = sum(as_facts(ours) != it for ours, it in zip(senses, expected, strict=True))
    print(f"{sum(len(it.meanings) for it in senses):,} meanings; {differing} sentences differ")
    for name, taken in seconds.items():
        speed_up = next(iter(seconds.values())) / taken
        print(f"{name}: {len(sentences) / taken:,.0f} sentences/s ({speed_up:.1f}x)")


def edit(engine, sentences, folder):
    roots = Counter(root for it in sentences for root in {f[2] for f in it if f[0] == "id-root"})
    root = [root for root, count in roots.most_common() if count >= 1000 and _is_plain(root)][-1]
    having = [it for it in sentences if any(f[0] == "id-root" and f[2] == root for f in it)][:1000]
    system = RuleFolder(folder / "system")
    name = f"{root}.clp"
    print(f"editing {name}, {system[name].count('(defrule')} rules:")
    versions = ({name: f"{system[name]};{at}"} for at in range(10**6))
    seconds = {}
    with timed(seconds, "corpus"):
        RuleBase(next(versions), system).choose(engine, having)
    print(f"  1,000 sentences: {seconds['corpus']:.2f} s")
    rules = RuleBase({name: system[name]}, system)
    for title, action in {
        "check": lambda _: check(engine, name, next(versions)[name]),
        "run": lambda facts: RuleBase({name: system[name]}, system).choose(engine, [facts]),
        "explain the file": lambda facts: explain(engine, rules, facts, name),
        "explain every file": lambda facts: explain(engine, rules, facts),
    }.items():
        taken = median_milliseconds(action, having[:50])
        print(f"  {title}, once: {taken:.1f} ms (median, by the clock)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, help="only so many; all 12,544 by default")
    arguments = parser.parse_args()
    path = arguments.data / "open" / "treebanks" / "en_ewt-train.conllu.gz"
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        trees = list(parse_conllu((line.rstrip("\n") for line in lines), path.name))
    sentences = [sentence_facts(tree.forms, tree.words) for tree in trees]
    with tempfile.TemporaryDirectory() as name, Engine() as engine:
        folder = Path(name)
        print(f"{generate_rules(sentences, folder, 4000, seed=1):,} rules")
        compare(engine, sentences[: arguments.sentences], folder)
        edit(engine, sentences, folder)


if __name__ == "__main__":
    main()
