"""The installed encoder's error rate and speed on WPT05, and PyTorch's speed on the same pairs.

python -m tests.benchmarks.encoder DATA [PYTHON LABSE]

PYTHON belongs to an environment with torch and transformers; LABSE is the model's folder.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from models.alignment.scoring import score
from models.corpus.pair import Pair, Sentence
from models.encoder.graph import LAYERS
from models.resources.encoder import Encoder
from models.resources.protocol import Evidence, Knowledge
from models.text.files import read_lines
from models.text.tokens import WHITE_SPACE

PEER = Path(__file__).with_name("encoder_peer.py")


def read_pairs(stem):
    sides = [read_lines(stem.with_suffix(suffix)) for suffix in (".en", ".hi")]
    return [
        Pair(at, *(Sentence.tokenized(line, WHITE_SPACE) for line in lines))
        for at, lines in enumerate(zip(*sides, strict=True))
    ]


def links(pairs):
    outputs = Encoder().propose([Evidence(pair) for pair in pairs], Knowledge())
    return [[(p.english[0], at) for p in each.proposals for at in p.hindi] for each in outputs]


def seconds(pairs):
    wall, cpu = time.perf_counter(), time.process_time()
    links(pairs)
    return time.perf_counter() - wall, time.process_time() - cpu


def peer_seconds(pairs, python, labse):
    sentences = [side.forms for pair in pairs for side in (pair.english, pair.hindi)]
    command = [python, PEER, labse, str(LAYERS)]
    return json.loads(subprocess.check_output(command, input=json.dumps(sentences), text=True))


def report(name, pairs, wall, cpu):
    print(f"  {name}: {len(pairs) / wall:.1f} pairs a second, {len(pairs) / cpu:.1f} a CPU second")


def main(data, *peer):
    folder = Path(data, "eval", "wpt05")
    dev = read_pairs(folder / "dev")
    gold = [
        [tuple(map(int, cell.split("-"))) for cell in line.split()]
        for line in read_lines(folder / "dev.links")
    ]
    found = score(links(dev), gold)
    print(f"AER {found.error_rate:.3f}, precision {found.precision:.3f}, recall {found.recall:.3f}")
    for name, pairs in (("dev", dev), ("corpus", read_pairs(folder / "corpus")[::40])):
        words = sum(len(pair.english.forms) + len(pair.hindi.forms) for pair in pairs)
        print(f"{name}: {len(pairs)} pairs, {words / len(pairs):.0f} tokens a pair")
        report("Sangam", pairs, *seconds(pairs))
        if peer:
            report(f"PyTorch, {LAYERS} layers", pairs, *peer_seconds(pairs, *peer))


if __name__ == "__main__":
    main(*sys.argv[1:])
