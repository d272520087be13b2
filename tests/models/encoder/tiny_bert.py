"""A random BERT small enough to build in a test, and its forward pass in plain NumPy."""

import json
import math
import string

import numpy as np
from safetensors.numpy import load_file, save_file

WIDTH, INNER, HEADS, POSITIONS = 64, 96, 4, 34
_LETTERS = [*string.ascii_letters, *map(chr, range(0x900, 0x970))]
VOCABULARY = [
    *["[PAD]", "река", "[UNK]", "[CLS]", "[SEP]", "河", "river", "bank", "नदी", "किनार", "##ière"],
    *["लड\u093cका", ".", "-", "é", "##é", *_LETTERS, *(f"##{letter}" for letter in _LETTERS)],
]


def write_snapshot(folder, seed=0, layers=9):
    random = np.random.default_rng(seed)
    tensors = {}

    def add(name, *shape, mean=0.0, spread=0.1):
        tensors[name] = random.normal(mean, spread, shape).astype(np.float32)

    def add_norm(name):
        add(f"{name}.LayerNorm.weight", WIDTH, mean=1)
        add(f"{name}.LayerNorm.bias", WIDTH)

    def add_linear(name, inputs, outputs, spread=0.05):
        add(f"{name}.weight", outputs, inputs, spread=spread)
        add(f"{name}.bias", outputs)

    add("embeddings.word_embeddings.weight", len(VOCABULARY), WIDTH, spread=0.2)
    add("embeddings.position_embeddings.weight", POSITIONS, WIDTH)
    add("embeddings.token_type_embeddings.weight", 2, WIDTH)
    add_norm("embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        for part in ("query", "key", "value"):
            add_linear(f"{layer}.attention.self.{part}", WIDTH, WIDTH, spread=0.15)
        add_linear(f"{layer}.attention.output.dense", WIDTH, WIDTH)
        add_norm(f"{layer}.attention.output")
        add_linear(f"{layer}.intermediate.dense", WIDTH, INNER, spread=0.1)
        add_linear(f"{layer}.output.dense", INNER, WIDTH)
        add_norm(f"{layer}.output")
    config = {
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": WIDTH,
        "intermediate_size": INNER,
        "num_attention_heads": HEADS,
        "max_position_embeddings": POSITIONS,
        "type_vocab_size": 2,
        "layer_norm_eps": 1e-12,
    }
    folder.mkdir()
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    (folder / "vocab.txt").write_text("\n".join(VOCABULARY) + "\n", encoding="utf-8")
    save_file(tensors, folder / "model.safetensors")
    return folder


def forward(folder, subwords):
    """The eighth layer's vector for each subword, from the weights at full precision."""
    tensors = load_file(folder / "model.safetensors")

    def linear(name, states):
        return states @ tensors[f"{name}.weight"].T + tensors[f"{name}.bias"]

    def norm(name, states):
        standard = (states - states.mean(1, keepdims=True)) / states.std(1, keepdims=True)
        return standard * tensors[f"{name}.LayerNorm.weight"] + tensors[f"{name}.LayerNorm.bias"]

    ids = [VOCABULARY.index(subword) for subword in ["[CLS]", *subwords, "[SEP]"]]
    states = norm(
        "embeddings",
        tensors["embeddings.word_embeddings.weight"][ids]
        + tensors["embeddings.position_embeddings.weight"][: len(ids)]
        + tensors["embeddings.token_type_embeddings.weight"][0],
    )
    for layer in (f"encoder.layer.{number}" for number in range(8)):
        query, key, value = (
            linear(f"{layer}.attention.self.{part}", states).reshape(len(ids), HEADS, -1)
            for part in ("query", "key", "value")
        )
        attention = np.exp(np.einsum("ihd,jhd->hij", query, key) / math.sqrt(WIDTH / HEADS))
        attention /= attention.sum(axis=2, keepdims=True)
        mixed = np.einsum("hij,jhd->ihd", attention, value).reshape(len(ids), WIDTH)
        mixed = linear(f"{layer}.attention.output.dense", mixed)
        states = norm(f"{layer}.attention.output", states + mixed)
        wide = linear(f"{layer}.intermediate.dense", states)
        wide = wide * (1 + np.vectorize(math.erf)(wide / 2**0.5)) / 2
        states = norm(f"{layer}.output", states + linear(f"{layer}.output.dense", wide))
    return states[1:-1]
