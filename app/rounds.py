"""Rounds of bootstrapping: the sure links of one run teach the learners before the next."""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from msgspec import msgpack

from app.scoring import score_resources
from app.workspace import Workspace
from models.alignment.anchors import AnchorKind
from models.alignment.feedback import Guesses, without_bulk_links
from models.alignment.round import COLUMNS, Round, Standing
from models.alignment.standing import linked_cells
from models.corpus.pair import MAX_TOKENS, Pair
from models.formats.tsv import tsv_line
from models.progress import Progress
from models.resources.anchors import Anchors
from models.resources.corpus_lexicon import CorpusLexicon, entries_of
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.text.tokens import is_punctuation

_ROUNDS = "rounds"


def past_rounds(cache: Cache) -> list[Round]:
    return cache.unpacked(_ROUNDS, list[Round]) or []


def run_rounds(
    workspace: Workspace, count: int, progress: Progress
) -> tuple[list[Round], list[str]]:
    """Runs this many more. Returns all the project's rounds, and what went wrong, if anything."""
    rounds = past_rounds(workspace.cache)
    last = _Run(workspace, {}, progress)
    for number in range(len(rounds) + 1, len(rounds) + count + 1):

        def report(stage: str, done: int, total: int, number: int = number) -> None:
            progress(f"Round {number}. {stage}", done, total)

        workspace.feed_back(last.guesses)
        run = _Run(workspace, last.cells, report)
        new_pairs = len(run.lexicon - last.lexicon)
        rounds.append(Round(number, last.standing, run.standing, run.links_changed, new_pairs))
        workspace.cache.store_artefact(_ROUNDS, number, msgpack.encode(rounds))
        last = run
    return rounds, last.problems


def round_lines(rounds: Iterable[Round]) -> Iterator[str]:
    yield tsv_line(list(COLUMNS))
    for each in rounds:
        yield tsv_line([text(each) for text in COLUMNS.values()])


class _Run:
    """Brings the project up to date, and notes how it then stands."""

    def __init__(
        self, workspace: Workspace, cells: dict[int, array[int]], progress: Progress
    ) -> None:
        """`cells` has each sentence's links from the run before, and is updated."""
        self._workspace = workspace
        self.cells, self.guesses = cells, Guesses()
        self.links_changed = self._words = self._anchored = 0
        self.problems = workspace.bootstrap(progress, watch=self._watch)
        self.lexicon = _lexicon(workspace.cache)
        self.standing = Standing(
            self._anchored / max(self._words, 1), _agreement(workspace, progress)
        )

    def _watch(self, pairs: Sequence[Pair], results: Sequence[Results]) -> None:
        # Anchors and suggestions repeat the links accepted in bulk, which must teach nothing.
        accepted = [without_bulk_links(pair) for pair in pairs if pair.annotation.in_bulk]
        unaided = zip(accepted, self._workspace.supposing(accepted), strict=True)
        for pair, each in zip(pairs, results, strict=True):
            self.guesses.add(*next(unaided) if pair.annotation.in_bulk else (pair, each))
            if not pair.annotation.bad_pair:
                self._count(pair, each)

    def _count(self, pair: Pair, results: Results) -> None:
        linked = linked_cells(pair, results.proposals(Suggestions.info.name))
        cells = {english * MAX_TOKENS + hindi for english, hindi in linked}
        self.links_changed += len(cells.symmetric_difference(self.cells.get(pair.id, ())))
        self.cells[pair.id] = array("I", cells)
        words = {at for at, form in enumerate(pair.english.forms) if not is_punctuation(form)}
        self._words += len(words)
        self._anchored += sum(
            len(words.intersection(anchor.english))
            for anchor in results.proposals(Anchors.info.name)
            if anchor.origin == AnchorKind.STARTING
        )


def _lexicon(cache: Cache) -> set[tuple[str, tuple[str, ...]]]:
    name = CorpusLexicon.info.name
    if cache.artefact_stamp(name) is None:
        return set()
    return {(entry.english, entry.hindi) for entry in entries_of(cache.artefact(name))}


def _agreement(workspace: Workspace, progress: Progress) -> float | None:
    scores = score_resources(workspace, None, False, progress)
    return next((1 - s.links.error_rate for s in scores if s.title == Suggestions.info.title), None)
