import os

import pytest
from msgspec import msgpack

from models.corpus.pair import Pair, Sentence
from models.encoder.installing import install
from models.progress import silent
from models.resources.encoder import Encoder
from models.resources.grid import unpack
from models.resources.protocol import Evidence, Knowledge, Output
from models.text.tokens import WHITE_SPACE
from tests.models.encoder.tiny_bert import write_snapshot

REAL_ENCODER = os.environ.get("SANGAM_ENCODER")


def propose(*texts):
    pairs = [Pair(1, *(Sentence.tokenized(side, WHITE_SPACE) for side in text)) for text in texts]
    return Encoder().propose([Evidence(pair) for pair in pairs], Knowledge())


def links(output):
    return {proposal.english[0]: proposal.hindi for proposal in output.proposals}


def test_links_and_grid_for_each_pair(tmp_path, monkeypatch):
    monkeypatch.setenv("SANGAM_ENCODER", str(tmp_path / "encoder"))
    install(write_snapshot(tmp_path / "tiny"), silent)
    # All that a random model knows is that a word is like itself.
    no_hindi, output, no_english = propose(
        ("river", ""), ("river bank .", "bank नदी river ."), ("", "नदी")
    )
    assert no_hindi == no_english == Output()
    assert links(output) == {0: (2,), 1: (0,), 2: (3,)}
    assert unpack(output.grid, (3, 4)).argmax(axis=1).tolist() == [2, 0, 3]
    assert msgpack.decode(msgpack.encode(output), type=Output) == output


@pytest.mark.skipif(not REAL_ENCODER, reason="SANGAM_ENCODER names no install of the real encoder")
def test_the_real_encoder(monkeypatch):
    monkeypatch.setenv("SANGAM_ENCODER", REAL_ENCODER)
    english, hindi = "Sita bought three red books yesterday .", "सीता ने कल तीन लाल किताबें खरीदीं ।"
    short, long = propose((english, hindi), (f"{english} " * 100, f"{hindi} " * 100))
    assert links(short) == {0: (0,), 1: (6,), 2: (3,), 3: (4,), 4: (5,), 5: (2,), 6: (7,)}
    assert unpack(long.grid, (700, 800))[-4].argmax() % 8 == 4
