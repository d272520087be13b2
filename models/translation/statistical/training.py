"""Training, in stages that each leave a file from which it can be resumed."""

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import blake2b
from itertools import batched, chain, count
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import msgpack
from msgspec.structs import replace

from models.ngrams import Array
from models.progress import Progress
from models.translation.protocol import Checkpoint, Example, Lessons, Loss
from models.translation.statistical.bitext import Bitext, bitext_of
from models.translation.statistical.context import learn_context
from models.translation.statistical.decoder import Batch, Decoder
from models.translation.statistical.fallbacks import Fallbacks
from models.translation.statistical.model import Model, build, load, save
from models.translation.statistical.preordering import Preorderer, learn_order
from models.translation.statistical.state import DRAFT, MODEL, ORDER, Round, State
from models.translation.statistical.tuning import Pool
from models.translation.statistical.words import Vocabulary

ROUNDS = 5

_READ_TOGETHER, _TUNED_TOGETHER = 1_000, 50


class Training:
    def __init__(
        self, folder: Path, lessons: Lessons, progress: Progress, report: Callable[[Loss], None]
    ) -> None:
        self._folder, self._lessons = folder, lessons
        self._progress, self._report = progress, report
        self._state = State.read(folder)

    def run(self) -> None:
        if self._state.lessons != (digest := _digest(self._lessons)):
            self._note(lessons=digest, made=(), rounds=())
        if MODEL in self._state.made and (self._folder / MODEL).exists():
            return
        order = self._stage(ORDER, Preorderer, lambda: learn_order(self._bitext, self._progress))
        draft = self._stage(DRAFT, Model, lambda: self._draft(order))
        if len(self._state.rounds) < ROUNDS:
            self._tune(draft)
        number, best = min(enumerate(self._state.rounds, 1), key=lambda each: each[1].loss)
        context, weights = draft.context, np.array(best.weights, np.float32)
        del draft  # Two tables of a large corpus need not be in memory together.
        model = self._whole(order)._replace(context=context, weights=weights)
        save(self._folder / MODEL, model)
        self._note(made=(MODEL,), checkpoint=Checkpoint(number, best.loss))
        for name in (ORDER, DRAFT):
            (self._folder / name).unlink(missing_ok=True)

    def _note(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)
        self._state.write(self._folder)

    def _stage[Value: (Model, Preorderer)](
        self, name: str, shape: type[Value], make: Callable[[], Value]
    ) -> Value:
        if name in self._state.made:
            return load(self._folder / name, shape)
        save(self._folder / name, value := make())
        self._note(made=(*self._state.made, name))
        return value

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        hindi = (example.hindi for example in self._lessons.training)
        return Vocabulary().extended(chain(hindi, self._lessons.monolingual))

    @cached_property
    def _bitext(self) -> list[Bitext]:
        return self._read(self._lessons.training, self._vocabulary)

    def _read(self, examples: Sequence[Example], vocabulary: Vocabulary) -> list[Bitext]:
        batches: list[Bitext] = []
        for batch in batched(examples, _READ_TOGETHER, strict=False):
            self._progress("Reading the trees", len(batches) * _READ_TOGETHER, len(examples))
            batches.append(bitext_of(batch, vocabulary))
        return batches

    def _draft(self, order: Preorderer) -> Model:
        monolingual, stage = self._lessons.monolingual, "Extracting phrases"
        model = build(self._bitext, monolingual, self._vocabulary, order, stage, self._progress)
        context = learn_context(model.table, order, self._bitext, self._vocabulary, self._progress)
        return model._replace(context=context)

    def _whole(self, order: Preorderer) -> Model:
        """Once the weights are tuned, the tuning pairs can be learnt from too."""
        lessons, stage = self._lessons, "Adding the tuning pairs"
        vocabulary = self._vocabulary.extended(example.hindi for example in lessons.tuning)
        batches = self._bitext + self._read(lessons.tuning, vocabulary)
        return build(batches, lessons.monolingual, vocabulary, order, stage, self._progress)

    def _tune(self, draft: Model) -> None:
        decoder = Decoder(draft)
        fallbacks = Fallbacks(self._lessons.knowledge, decoder.usual_translation)
        groups = list(batched(self._lessons.tuning, _TUNED_TOGETHER, strict=False))
        done = self._state.rounds
        steps, total = count(), len(groups) * (ROUNDS - len(done) + 1 + bool(done))

        def step() -> None:
            self._progress("Tuning the weights", next(steps), total)

        pool = Pool()
        for group in groups:
            step()
            pool.add(Batch(decoder, group, fallbacks), [example.hindi for example in group])
        weights: Array = draft.weights
        if done:  # The pool is not kept, so the last round's translations are drawn again.
            pool.draw(weights := np.array(done[-1].weights, np.float32), len(done), step)
        for number in range(len(done) + 1, ROUNDS + 1):
            if number > 1:
                weights = pool.best_weights(weights)
            loss = 100 * (1 - pool.draw(weights, number, step))
            self._note(rounds=(*self._state.rounds, Round(weights.tolist(), loss)))
            self._report(Loss(number, loss, held_out=True))


def _digest(lessons: Lessons) -> str:
    digest = blake2b(digest_size=16)
    for part in (lessons.training, lessons.tuning, lessons.monolingual, [lessons.knowledge]):
        for batch in batched(part, _READ_TOGETHER, strict=False):
            digest.update(msgpack.encode(batch))
    return digest.hexdigest()
