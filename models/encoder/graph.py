"""Builds the compact ONNX model from a snapshot's weights.

Inputs: `ids` (batch x length), `positions` (length) and `lengths` (batch; the rest is padding).
Output: a vector for each subword. The metadata holds the vocabulary and the longest input.
"""

from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from models.encoder.quantising import BITS, BLOCK, quantise_blocks, quantise_rows
from models.encoder.snapshot import Snapshot
from models.encoder.subwords import is_needed
from models.progress import Progress

LAYERS = 8
"""Words match their translations best here; the later layers serve the sentence vector."""

_STAGE = "Compacting the encoder"
_RUNTIME = "com.microsoft"
_OPSET = 17
_ROWS_AT_ONCE = 8192
_STEP = np.array(1 / 127, np.float32)
_ZERO = np.array(128, np.uint8)


def build_model(snapshot: Snapshot, progress: Progress) -> onnx.ModelProto:
    builder = _Builder(snapshot)
    chunks = range(0, len(snapshot.vocabulary), _ROWS_AT_ONCE)
    needed = np.array([is_needed(subword) for subword in snapshot.vocabulary])
    steps = len(chunks) + LAYERS
    parts = []
    for step, start in enumerate(chunks):
        progress(_STAGE, step, steps)
        rows = slice(start, min(start + _ROWS_AT_ONCE, len(needed)))
        shape = len(needed), snapshot.config.hidden_size
        vectors = snapshot.tensor("embeddings.word_embeddings.weight", *shape, rows=rows)
        parts.append(quantise_blocks(vectors[needed[rows]]))
    states = builder.embeddings(*map(np.concatenate, zip(*parts, strict=True)))
    for layer in range(LAYERS):
        progress(_STAGE, len(chunks) + layer, steps)
        states = builder.layer(f"encoder.layer.{layer}", states)
    builder.model.graph.output.append(
        helper.make_tensor_value_info(states, TensorProto.FLOAT, ["batch", "length", "width"])
    )
    metadata = {
        "vocabulary": "\n".join(filter(is_needed, snapshot.vocabulary)),
        "window": str(snapshot.config.max_position_embeddings),
    }
    helper.set_model_props(builder.model, metadata)
    return builder.model


class _Rounded(NamedTuple):
    """Vectors as bytes, each relative to its own greatest value."""

    levels: str
    peaks: str


class _Builder:
    """Each method adds to the graph and returns the name of the value that it made."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._tensor, self._config = snapshot.tensor, snapshot.config
        self._width = snapshot.config.hidden_size
        inputs = [
            helper.make_tensor_value_info("ids", TensorProto.INT32, ["batch", "length"]),
            helper.make_tensor_value_info("positions", TensorProto.INT32, ["length"]),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["batch"]),
        ]
        self.model = helper.make_model(
            helper.make_graph([], "LaBSE", inputs, []),
            opset_imports=[helper.make_opsetid("", _OPSET), helper.make_opsetid(_RUNTIME, 1)],
            ir_version=8,
        )

    def embeddings(self, levels: NDArray[np.uint8], scales: NDArray[np.float32]) -> str:
        config, width = self._config, self._width
        words = self._node(
            "GatherBlockQuantized",
            levels.reshape(len(levels), -1),
            "ids",
            scales,
            bits=BITS,
            block_size=BLOCK,
        )
        places = self._tensor(
            "embeddings.position_embeddings.weight", config.max_position_embeddings, width
        )
        segments = self._tensor(
            "embeddings.token_type_embeddings.weight", config.type_vocab_size, width
        )
        placed = self._node("Gather", places + segments[0], "positions")
        return self._normalised_sum("embeddings", words, placed)

    def layer(self, name: str, states: str) -> str:
        width, inner = self._width, self._config.intermediate_size
        rounded = self._rounded(states)
        projections = [
            self._linear(f"{name}.attention.self.{part}", rounded, width, width)
            for part in ("query", "key", "value")
        ]
        heads = self._config.num_attention_heads
        mixed = self._node("MultiHeadAttention", *projections, "", "lengths", num_heads=heads)
        mixed = self._linear(f"{name}.attention.output.dense", self._rounded(mixed), width, width)
        states = self._normalised_sum(f"{name}.attention.output", mixed, states)
        wide = self._linear(f"{name}.intermediate.dense", self._rounded(states), width, inner)
        wide = self._node("Gelu", wide)
        narrow = self._linear(f"{name}.output.dense", self._rounded(wide), inner, width)
        return self._normalised_sum(f"{name}.output", narrow, states)

    def _rounded(self, states: str) -> _Rounded:
        # One scale for a whole batch, as quantize_dynamic has, ruins the links, and would make a
        # sentence's vectors depend on its neighbours'.
        peaks = self._node("ReduceMax", self._node("Abs", states), axes=[-1])
        relative = self._node("Div", states, peaks)
        return _Rounded(self._node("QuantizeLinear", relative, _STEP, _ZERO), peaks)

    def _linear(self, name: str, states: _Rounded, inputs: int, outputs: int) -> str:
        weights, scales = quantise_rows(self._tensor(f"{name}.weight", outputs, inputs))
        product = self._node("MatMulIntegerToFloat", states.levels, weights.T, _STEP, scales, _ZERO)
        product = self._node("Mul", product, states.peaks)
        return self._node("Add", product, self._tensor(f"{name}.bias", outputs))

    def _normalised_sum(self, name: str, states: str, addend: str) -> str:
        gain = self._tensor(f"{name}.LayerNorm.weight", self._width)
        bias = self._tensor(f"{name}.LayerNorm.bias", self._width)
        total = self._node("Add", states, addend)
        epsilon = self._config.layer_norm_eps
        return self._node("LayerNormalization", total, gain, bias, epsilon=epsilon)

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        """An input is a value's name, a constant, or "" for an optional one left out."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        nodes = self.model.graph.node
        output = f"{operator}{len(nodes)}"
        domain = "" if onnx.defs.has(operator, _OPSET) else _RUNTIME
        nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        constants = self.model.graph.initializer
        name = f"constant{len(constants)}"
        constants.append(numpy_helper.from_array(array, name))
        return name
