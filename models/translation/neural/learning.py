"""One step of learning: the loss, and the optimiser that lowers it."""

from functools import partial
from itertools import count
from typing import Any

import jax
import jax.numpy as jnp
import optax
from jax import Array

from models.translation.neural import network
from models.translation.neural.batches import Batch
from models.translation.neural.design import Shape
from models.translation.neural.network import Parameters

_RATE = 0.006
_EMBEDDING_RATE = 0.01
_DECAY = 0.1
_DROPOUT = 0.1
_SMOOTHING = 0.1
_GUIDANCE = 0.3


def _kinds(p: Parameters) -> dict[str, str]:
    return {
        name: "embedding" if name in network.EMBEDDINGS else ("vector", "matrix")[values.ndim - 1]
        for name, values in p.items()
    }


# Muon takes the matrices further in a step than Adam does, and steps are what a budget limits.
_OPTIMISER = optax.chain(
    optax.clip_by_global_norm(1.0),
    optax.partition(
        {
            "matrix": optax.contrib.muon(_RATE, beta=0.9, weight_decay=_DECAY, consistent_rms=0.2),
            "embedding": optax.adamw(_EMBEDDING_RATE, b2=0.98, weight_decay=_DECAY),
            "vector": optax.adam(_RATE, b2=0.98),
        },
        _kinds,
    ),
)
initial_moments = jax.jit(_OPTIMISER.init)


def _surprise(p: Parameters, outputs: Array, batch: Batch) -> tuple[Array, Array]:
    """Summed cross-entropy against the reference, and against all subwords alike.

    Both come from the embeddings, so the large array of logits is read only once.
    """
    total = jax.nn.logsumexp(network.logits(p, outputs), -1)
    right = (outputs * p["hindi"][batch.hindi]).sum(-1) + p["bias"][batch.hindi]
    mean = outputs @ p["hindi"].mean(0) + p["bias"].mean()
    real = batch.hindi_pair > 0
    return ((total - right) * real).sum(), ((total - mean) * real).sum()


@partial(jax.jit, static_argnums=0)
def held_out_loss(shape: Shape, p: Parameters, batch: Batch) -> Array:
    return _surprise(p, network.read(shape, p, batch)[0], batch)[0]


@partial(jax.jit, static_argnums=0)
@partial(jax.grad, argnums=1, has_aux=True)
def gradients(shape: Shape, p: Parameters, batch: Batch, step: int) -> tuple[Array, Array]:
    """The gradient for each parameter, and the summed cross-entropy."""
    key, masks = jax.random.key(step), count()

    def drop(values: Array) -> Array:
        kept = jax.random.bernoulli(
            jax.random.fold_in(key, next(masks)), 1 - _DROPOUT, values.shape
        )
        return values * kept / (1 - _DROPOUT)

    outputs, attention = network.read(shape, p, batch, drop)
    loss, uniform = _surprise(p, outputs, batch)
    # A linked subword should attend to the English that it is linked with.
    astray = -(jnp.log((attention * batch.links).sum(-1) + 1e-6) * batch.links.any(-1)).sum()
    objective = (1 - _SMOOTHING) * loss + _SMOOTHING * uniform + _GUIDANCE * astray
    return objective / shape.batch, loss


@jax.jit
def update(p: Parameters, moments: Any, slopes: Parameters, pace: float) -> tuple[Parameters, Any]:
    """Apart from `gradients`, so that it is compiled once and not for each shape of batch."""
    changes, moments = _OPTIMISER.update(slopes, moments, p)
    return {name: p[name] + pace * changes[name] for name in p}, moments
