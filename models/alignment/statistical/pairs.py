"""Learning from a project's pairs and proposing links for them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from models.alignment.statistical.corpus import encode, lessons
from models.alignment.statistical.decoding import decode
from models.alignment.statistical.inference import Inference
from models.alignment.statistical.model import Model
from models.alignment.statistical.text import read
from models.alignment.statistical.training import train
from models.corpus.pair import Annotation, Pair
from models.progress import Progress, silent
from models.resources.protocol import Proposal

_PAIRS_PER_REPORT = 500


def learn(pairs: Iterable[Pair], progress: Progress) -> bytes:
    def reading() -> Iterator[Pair]:
        for done, pair in enumerate(pairs):
            if done % _PAIRS_PER_REPORT == 0:
                progress("Reading the corpus", done, 0)  # The number of pairs is not known yet.
            yield from lessons(pair)

    model, _ = train(encode(reading()), progress)
    return model.to_bytes()


class Aligner:
    def __init__(self, model: bytes) -> None:
        self._inference = Inference(Model.from_bytes(model))

    def propose(self, pairs: Sequence[Pair]) -> Iterator[tuple[Proposal, ...]]:
        """For each pair, a proposal for each English token that has links."""
        model = self._inference.model
        text = read(encode(pairs), model.english.vocabulary, model.hindi.vocabulary)
        annotations = (pair.annotation for pair in pairs)
        for links in decode(self._inference, text, silent):
            columns = links.english.tolist(), links.hindi.tolist(), links.scores.tolist()
            cells = list(zip(*columns, strict=True))
            for start, end in pairwise(links.starts.tolist()):
                yield _proposals(cells[start:end], next(annotations))


def _proposals(cells: list[tuple[int, int, float]], decided: Annotation) -> tuple[Proposal, ...]:
    """Decisions outrank the model, and the grouping of auxiliaries too."""
    if decided.links or decided.rejected:
        english = {i for link in decided.links for i in link.english}
        hindi = {j for link in decided.links for j in link.hindi}
        confirmed = [(i, j, 1.0) for link in decided.links for i, j in link.cells()]
        free = [
            (i, j, score)
            for i, j, score in cells
            if i not in english and j not in hindi and (i, j) not in decided.rejected
        ]
        cells = sorted(confirmed + free)
    proposals = []
    for position, row in groupby(cells, itemgetter(0)):
        _, positions, scores = zip(*row, strict=True)
        proposals.append(Proposal((position,), positions, round(max(scores), 3)))
    return tuple(proposals)
