import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.encoder.graph import build_model
from models.encoder.runtime import Runtime
from models.encoder.snapshot import Snapshot
from models.progress import silent
from tests.models.encoder.tiny_bert import WIDTH, forward

LIKENESS = 0.98
"""The cosine that rounding the weights leaves between a vector and the exact one."""


@pytest.fixture(scope="module")
def runtime(snapshot, tmp_path_factory):
    path = tmp_path_factory.mktemp("compact") / "model.onnx"
    path.write_bytes(build_model(Snapshot(snapshot), silent).SerializeToString())
    return Runtime(path)


def least_cosine(unit_vectors, others):
    return ((unit_vectors * others).sum(axis=1) / np.linalg.norm(others, axis=1)).min()


@pytest.mark.parametrize(
    ("tokens", "subwords"),
    [
        ("river banks .", "river | bank ##s | ."),
        ("नदी किनारे", "नदी | किनार ##े"),
        ("river-bank River", "river - bank | R ##i ##v ##e ##r"),
        ("ल\u095cका", "लड\u093cका"),
        ("café", "c ##a ##f ##é"),
        ("река 河 bank", "[UNK] | [UNK] | bank"),
        ("river \u200d bank", "river | [UNK] | bank"),
        ("a" * 101, "[UNK]"),
    ],
)
def test_vectors_are_those_of_the_full_model(runtime, snapshot, tokens, subwords):
    words = [word.split() for word in subwords.split("|")]
    states = forward(snapshot, [subword for word in words for subword in word])
    ends = np.cumsum([len(word) for word in words])
    expected = np.array([part.mean(axis=0) for part in np.split(states, ends[:-1])])
    [vectors] = runtime.word_vectors([tokens.split()])
    assert least_cosine(vectors, expected) > LIKENESS


@pytest.mark.parametrize("length", [32, 33, 48, 49, 100])
def test_a_long_sentence_is_read_in_overlapping_windows(runtime, snapshot, length):
    tokens = [chr(ord("a") + at * 7 % 26) for at in range(length)]
    if length <= 32:
        expected = forward(snapshot, tokens)
    else:
        parts = [forward(snapshot, tokens[:28])[:24]]
        parts += [forward(snapshot, tokens[at - 4 : at + 28])[4:28] for at in range(24, length, 24)]
        expected = np.concatenate(parts)
    assert least_cosine(runtime.word_vectors([tokens])[0], expected) > LIKENESS


def test_no_sentences(runtime):
    assert runtime.word_vectors([]) == []


@given(st.lists(st.lists(st.text(max_size=4) | st.text("abनदी.", max_size=50), max_size=9)))
def test_every_token_has_a_vector_whatever_shares_its_batch(runtime, sentences):
    for sentence, vectors in zip(sentences, runtime.word_vectors(sentences), strict=True):
        assert vectors.shape == (len(sentence), WIDTH)
        [alone] = runtime.word_vectors([sentence])
        assert (vectors * alone).sum(axis=1) == pytest.approx(1, abs=1e-3)
