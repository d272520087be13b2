"""Learning from a project's pairs and proposing links for them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

import numpy as np

from models.alignment.statistical.corpus import Integers, encode, lessons, starts_of
from models.alignment.statistical.decoding import Links, cell_scores, decode
from models.alignment.statistical.inference import Cells, Inference
from models.alignment.statistical.model import Model
from models.alignment.statistical.priors import bundled_priors, with_priors
from models.alignment.statistical.text import read
from models.alignment.statistical.training import adapt
from models.corpus.pair import Pair
from models.progress import Progress, silent
from models.resources.grid import pack
from models.resources.protocol import Output, Proposal

_PAIRS_PER_REPORT = 500
_LARGEST_GRID = 100_000


def learn(pairs: Iterable[Pair], progress: Progress) -> bytes:
    def reading() -> Iterator[Pair]:
        for done, pair in enumerate(pairs):
            if done % _PAIRS_PER_REPORT == 0:
                progress("Reading the corpus", done, 0)  # The number of pairs is not known yet.
            yield from lessons(pair)

    return adapt(bundled_priors(), encode(reading()), progress).to_bytes()


class Aligner:
    """The bundled priors, with what `learn` added to them if that is given."""

    def __init__(self, learnt: bytes | None = None) -> None:
        priors = bundled_priors()
        model = with_priors(Model.from_bytes(learnt), priors) if learnt else priors
        self._inference = Inference(model)

    def propose(self, pairs: Sequence[Pair]) -> Iterator[Output]:
        """The model's own opinion, blind to the pairs' decisions so that they can score it."""
        for links in self._links(pairs):
            for proposals, grid in zip(_proposals(links), _grids(links.cells), strict=True):
                yield Output(proposals, grid=grid)

    def groups(self, pairs: Sequence[Pair]) -> Iterator[tuple[Proposal, ...]]:
        for links in self._links(pairs):
            yield from map(_disjoint, _proposals(links))

    def _links(self, pairs: Sequence[Pair]) -> Iterator[Links]:
        model = self._inference.model
        corpus = encode(Pair(pair.id, pair.english, pair.hindi) for pair in pairs)
        text = read(corpus, model.english.vocabulary, model.hindi.vocabulary)
        return decode(self._inference, text, silent)


def _disjoint(proposals: Sequence[Proposal]) -> tuple[Proposal, ...]:
    """Best first, a word takes the Hindi that is still free, or else joins the word that has it."""
    groups: list[Proposal] = []
    owners: dict[int, int] = {}
    for proposal in sorted(proposals, key=attrgetter("score"), reverse=True):
        if not owners.keys().isdisjoint(proposal.hindi):
            free = tuple([at for at in proposal.hindi if at not in owners])
            if not free:
                owner = owners[proposal.hindi[0]]
                english = tuple(sorted(groups[owner].english + proposal.english))
                groups[owner] = Proposal(english, groups[owner].hindi, proposal.score)
                continue
            proposal = Proposal(proposal.english, free, proposal.score)
        for at in proposal.hindi:
            owners[at] = len(groups)
        groups.append(proposal)
    return tuple(groups)


def _proposals(links: Links) -> Iterator[tuple[Proposal, ...]]:
    """For each pair, a proposal for each English token that has links."""
    opens = np.diff(links.english, prepend=-1, append=-1) != 0
    opens[links.starts] = True
    bounds = np.flatnonzero(opens)
    hindi = links.hindi.tolist()
    proposals = [
        Proposal((english,), tuple(hindi[start:end]), score)
        for english, score, (start, end) in zip(
            links.english[bounds[:-1]].tolist(),
            links.scores[bounds[:-1]].astype(float).round(3).tolist(),
            pairwise(bounds.tolist()),
            strict=True,
        )
    ]
    for start, end in pairwise(np.searchsorted(bounds, links.starts).tolist()):
        yield tuple(proposals[start:end])


def _grids(cells: Cells) -> Iterator[bytes]:
    english, hindi = cells.english_tokens.starts, cells.hindi_tokens.starts
    rows, columns = np.diff(english), np.diff(hindi)
    starts = starts_of(rows * columns)
    pair: Integers = np.repeat(np.arange(len(rows)), rows)[cells.english]
    places = (cells.english - english[pair]) * columns[pair] + cells.hindi - hindi[pair]
    levels = np.zeros(starts[-1], np.uint8)
    # The root keeps small posteriors apart in a byte.
    roots = np.sqrt(cell_scores(cells), dtype=np.float32)
    levels[starts[pair] + places] = np.frombuffer(pack(roots), np.uint8)
    for start, end in pairwise(starts.tolist()):
        yield levels[start:end].tobytes() if end - start <= _LARGEST_GRID else b""
