"""A run of training: it starts or resumes, keeps to its time, and saves as it goes."""

import math
from collections.abc import Callable, Iterator

import jax
import numpy as np

from models.errors import SangamError
from models.progress import Progress
from models.translation.neural import learning
from models.translation.neural.batches import Batch, pack
from models.translation.neural.budget import Budget
from models.translation.neural.design import Design, Vocabulary, design_for
from models.translation.neural.folder import Folder, Place
from models.translation.neural.network import initial_parameters
from models.translation.protocol import Attention, Checkpoint, Lessons, Loss

MOST_EPOCHS = 30
"""In one run. By then a small corpus is known by heart, however much time is left."""

_CHUNK = 8_192
"""Pairs that are encoded and in memory at a time."""
_HELD_OUT_PAIRS = 300
_SECONDS_BETWEEN_CHECKPOINTS = 60
_SECONDS_BETWEEN_STATES = 10
"""What a kill can lose. Unlike a checkpoint, the state is saved without measuring the loss."""
_SECONDS_BETWEEN_REPORTS = 2
_WARMING_STEPS = 40
_COOLING = 0.7
"""The share of a run in which the learning rate falls to nothing."""


def prepare(folder: Folder, lessons: Lessons, attention: Attention) -> Design:
    if not lessons.training:
        raise SangamError("There are no pairs to train on.")
    if not folder.can_resume():
        folder.save_design(design_for(lessons.training, attention))
    design = folder.design()
    if design.shape.attention is not attention:
        raise SangamError(
            f"This network was begun with the attention form {design.shape.attention} "
            f"and cannot go on with {attention}."
        )
    return design


class Run:
    def __init__(
        self,
        folder: Folder,
        design: Design,
        lessons: Lessons,
        budget: Budget,
        report: Callable[[Loss], None],
    ) -> None:
        self._folder, self._shape, self._budget, self._report = folder, design.shape, budget, report
        self._examples = lessons.training
        self._vocabulary = vocabulary = Vocabulary(design)
        every = math.ceil(len(lessons.tuning) / _HELD_OUT_PAIRS)
        tuning = [vocabulary.encode(example) for example in lessons.tuning[::every]]
        self._held_out = pack(tuning, self._shape.batch, np.random.default_rng(0))
        self._parameters = initial_parameters(
            self._shape, len(vocabulary.english), len(vocabulary.hindi)
        )
        self._moments = learning.initial_moments(self._parameters)
        self._place = Place()
        if folder.can_resume():
            arrays, self._place = folder.state()
            structure = jax.tree.structure((self._parameters, self._moments))
            self._parameters, self._moments = jax.tree.unflatten(structure, arrays)
        self._unreported = np.zeros(2)
        self._reported_at = self._checked_at = self._saved_at = budget.spent()

    def train(self, progress: Progress) -> None:
        """Takes one step at least, however small the budget, so that there is a checkpoint."""
        budget, place = self._budget, self._place
        first_step, first_epoch = place.steps, place.epochs_read
        with budget.timing("checkpoint"):
            self._report(Loss(place.epochs_read, self._held_out_loss(), held_out=True))
        checked_step = first_step
        for batch, epochs_read in self._batches(int(first_epoch) + MOST_EPOCHS):
            kind = batch.hindi.shape
            if place.steps > first_step and not budget.allows(kind, "chunk", "checkpoint"):
                break
            by_epochs = (place.epochs_read - first_epoch) / MOST_EPOCHS
            done = min(1, max(budget.share_spent(), by_epochs))
            try:
                progress(f"Training, epoch {place.epoch}", round(1000 * done), 1000)
            except BaseException:
                self._save_state()
                raise
            with budget.timing(kind):
                self._step(batch, _pace(place.steps - first_step, done))
            place.epochs_read = epochs_read
            if budget.spent() - self._reported_at >= _SECONDS_BETWEEN_REPORTS:
                self._report_training()
            ends_epoch = epochs_read == place.epoch
            if ends_epoch or budget.spent() - self._checked_at >= _SECONDS_BETWEEN_CHECKPOINTS:
                self._save_checkpoint()
                checked_step = place.steps
            elif budget.spent() - self._saved_at >= _SECONDS_BETWEEN_STATES:
                self._save_state()
        if place.steps > checked_step:
            self._save_checkpoint()

    def _batches(self, last_epoch: int) -> Iterator[tuple[Batch, float]]:
        """From the place reached, each with the epochs that have been read once it is learnt.

        The order follows from the epoch and the chunk alone, so a resumed run finds its place.
        """
        place, count = self._place, len(self._examples)
        chunks = math.ceil(count / _CHUNK)
        while place.epoch <= last_epoch:
            order = np.random.default_rng(place.epoch).permutation(count)
            while place.chunk < chunks:
                chosen = np.sort(order[place.chunk :: chunks]).tolist()
                random = np.random.default_rng([place.epoch, place.chunk])
                with self._budget.timing("chunk"):
                    pairs = [self._vocabulary.encode(self._examples[at]) for at in chosen]
                    batches = pack(pairs, self._shape.batch, random)
                for at in range(place.batch, len(batches)):
                    share = (place.chunk + (at + 1) / len(batches)) / chunks
                    yield batches[at], place.epoch - 1 + share
                place.chunk, place.batch = place.chunk + 1, 0
            place.epoch, place.chunk, place.batch = place.epoch + 1, 0, 0

    def _step(self, batch: Batch, pace: float) -> None:
        slopes, loss = learning.gradients(self._shape, self._parameters, batch, self._place.steps)
        self._parameters, self._moments = learning.update(
            self._parameters, self._moments, slopes, pace
        )
        self._parameters["bias"].block_until_ready()  # So that the budget sees the time it took.
        self._unreported += np.array([float(loss), np.count_nonzero(batch.hindi_pair)])
        self._place.batch += 1
        self._place.steps += 1

    def _held_out_loss(self) -> float:
        total = sum(
            float(learning.held_out_loss(self._shape, self._parameters, batch))
            for batch in self._held_out
        )
        return total / sum(int(np.count_nonzero(batch.hindi_pair)) for batch in self._held_out)

    def _report_training(self) -> None:
        (loss, subwords), self._unreported = self._unreported, np.zeros(2)
        self._reported_at = self._budget.spent()
        if subwords:
            self._report(Loss(self._place.epochs_read, float(loss / subwords)))

    def _save_checkpoint(self) -> None:
        """The checkpoint of an epoch that is under way is replaced until the epoch ends."""
        with self._budget.timing("checkpoint"):
            checkpoint = Checkpoint(math.ceil(self._place.epochs_read), self._held_out_loss())
            self._save_state()
            self._folder.save_checkpoint(self._parameters, checkpoint)
        self._checked_at = self._budget.spent()
        self._report_training()
        self._report(Loss(self._place.epochs_read, checkpoint.loss, held_out=True))

    def _save_state(self) -> None:
        self._folder.save_state(jax.tree.leaves((self._parameters, self._moments)), self._place)
        self._saved_at = self._budget.spent()


def _pace(steps: int, done: float) -> float:
    """The share of the full learning rate, when so much of the run is done."""
    return max(0.02, min(1.0, steps / _WARMING_STEPS, (1 - done) / _COOLING))
