"""Anusaaraka's word sense run: which files a sentence loads, in what order, and what they say."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from models.errors import LineError, SangamError
from models.formats.clips_facts import Fact
from rules.engine import Engine, Fired, Run, Task, Turn
from rules.files import RuleFile
from rules.folders import RuleFolder, word_files
from rules.meanings import MEANING_FACTS, POSTPOSITION_FACTS, Meaning, Origin, Postposition
from rules.problems import Problem, Severity

WORD_FACTS = ("id-original_word", "id-word", "id-root")
_ORIGINAL, _WORD, _ROOT = WORD_FACTS


class _Loader(Struct, frozen=True):
    salience: int
    fact: str
    provisional: bool
    adjectives_only: bool = False


# Anusaaraka loads files by rules of these saliences. So a file's rules fire before the next file
# is loaded, whatever their own salience, unless that is lower still.
_LOADERS = (
    _Loader(-6001, _ORIGINAL, provisional=True, adjectives_only=True),
    _Loader(-6002, _WORD, provisional=True, adjectives_only=True),
    _Loader(-6003, _ORIGINAL, provisional=False, adjectives_only=True),
    _Loader(-6004, _WORD, provisional=False, adjectives_only=True),
    _Loader(-6005, _ORIGINAL, provisional=True),
    _Loader(-6006, _WORD, provisional=True),
    _Loader(-6007, _ROOT, provisional=True),
    _Loader(-7000, _ORIGINAL, provisional=False),
    _Loader(-7500, _WORD, provisional=False),
    _Loader(-8000, _ROOT, provisional=False),
)


class WordFile(Struct, frozen=True):
    name: str
    provisional: bool


class Senses(Struct, frozen=True):
    """What the rules say of one sentence."""

    meanings: list[Meaning] = []
    """In the order of their first words. Where a word has several, the first has priority."""
    postpositions: list[Postposition] = []
    problems: list[Problem] = []
    """Errors in the files that the sentence loaded. A file in a folder is named by its path."""


class RuleBase:
    """Provisional and system rules, each as texts by file name, such as a `RuleFolder`."""

    def __init__(self, provisional: Mapping[str, str], system: Mapping[str, str]) -> None:
        self._files = {True: provisional, False: system}
        self._words = {
            is_provisional: files.words if isinstance(files, RuleFolder) else word_files(files)
            for is_provisional, files in self._files.items()
        }

    def load_order(self, facts: Sequence[Fact]) -> dict[WordFile, int]:
        """The files that a sentence loads, each with the salience at which it does."""
        words: dict[object, list[Fact]] = {name: [] for name in WORD_FACTS}
        adjectives = set()
        for fact in reversed(facts):
            if fact[0] in words:
                words[fact[0]].append(fact)
            elif fact[-1] == "adjective" and fact[0] == "id-cat_coarse":
                adjectives.add(fact[1])
        order: dict[WordFile, int] = {}
        for loader in _LOADERS:
            files = self._words[loader.provisional]
            if not files or (loader.adjectives_only and not adjectives):
                continue
            for fact in words[loader.fact]:
                name = files.get(str(fact[-1]))
                if name and (not loader.adjectives_only or fact[1] in adjectives):
                    order.setdefault(WordFile(name, loader.provisional), loader.salience)
        return order

    def choose(self, engine: Engine, sentences: Sequence[Sequence[Fact]]) -> list[Senses]:
        """Runs the rules on the facts of each sentence."""
        prepared = self.prepare(engine, sentences)
        runs = engine.run([task for _, task in prepared], self.word_lists)
        return [_senses(files, run) for (files, _), run in zip(prepared, runs, strict=True)]

    def prepare(
        self, engine: Engine, sentences: Sequence[Sequence[Fact]]
    ) -> list[tuple[list[WordFile], Task]]:
        """For each sentence, the file behind each turn, and the task."""
        orders = [self.load_order(facts) for facts in sentences]
        loaded = self._load(engine, {file for order in orders for file in order})
        return [
            (list(order), Task(facts, [Turn(loaded[file], at) for file, at in order.items()]))
            for facts, order in zip(sentences, orders, strict=True)
        ]

    @cached_property
    def word_lists(self) -> dict[str, str]:
        folders = [it for it in reversed(self._files.values()) if isinstance(it, RuleFolder)]
        return {name: path for folder in folders for name, path in folder.word_lists.items()}

    def _load(self, engine: Engine, files: set[WordFile]) -> dict[WordFile, RuleFile]:
        loaded, texts = {}, {}
        for file in files:
            source = self._files[file.provisional]
            label = source.label(file.name) if isinstance(source, RuleFolder) else file.name
            try:
                texts[file] = label, source[file.name]
            except SangamError as error:
                loaded[file] = RuleFile(label, "", [], [unreadable(label, error)])
        return loaded | dict(zip(texts, engine.load(texts.values()), strict=True))


def unreadable(file: str, error: SangamError) -> Problem:
    if isinstance(error, LineError):
        return Problem(file, error.line, 0, 0, Severity.ERROR, error.cause)
    return Problem(file, 1, 0, 0, Severity.ERROR, str(error).removeprefix(file).lstrip(":, "))


def _senses(files: list[WordFile], run: Run) -> Senses:
    senses = Senses(problems=run.problems)
    for fired in run.fired:
        for conclusion in conclusions(fired, files[fired.turn]):
            if isinstance(conclusion, Meaning):
                senses.meanings.append(conclusion)
            else:
                senses.postpositions.append(conclusion)
    senses.meanings.sort(key=lambda it: it.ids[0])
    senses.postpositions.sort(key=lambda it: it.id)
    return senses


def origin_of(fired: Fired, file: WordFile) -> Origin:
    return Origin(file.name, fired.rule.name, fired.rule.line, file.provisional)


def conclusions(fired: Fired, file: WordFile) -> Iterator[Meaning | Postposition]:
    """A fact with the wrong number of fields says nothing, here as in Anusaaraka."""
    origin = origin_of(fired, file)
    for fact in fired.asserted:
        name, written = str(fact[0]), str(fact[-1])
        ids = tuple([field for field in fact[1:-1] if isinstance(field, int)])
        if not ids or len(ids) != len(fact) - 2:
            continue
        kind = MEANING_FACTS.get(name)
        if kind and (kind.is_group or len(ids) == 1):
            yield Meaning(ids, kind, written, origin)
        elif name in POSTPOSITION_FACTS and len(ids) == 1:
            yield Postposition(name, ids[0], written, origin)
