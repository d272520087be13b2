"""Checks a trained system's probabilities against KenLM reading its ARPA file.

`python -m tests.benchmarks.language_model PROJECT HI PYTHON`, where PYTHON has `kenlm`.
"""

import json
import subprocess
import sys
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from app.translation.systems import shelf_of
from models.text.files import read_lines
from models.text.tokens import HINDI
from models.translation.kinds import PHRASE_BASED
from models.translation.statistical.decoder import Decoder
from models.translation.statistical.exporting import escaped
from models.translation.statistical.language_model import START
from models.translation.statistical.model import Model, load
from models.translation.statistical.search import advance
from models.translation.statistical.state import MODEL
from models.translation.statistical.words import BOUNDARY, UNKNOWN

KENLM = """
import json, sys, kenlm
model = kenlm.Model(sys.argv[1])
json.dump([it[0] for line in json.load(sys.stdin) for it in model.full_scores(line)], sys.stdout)
"""
TOLERANCE = 1e-4


def main(project, hindi, python):
    decoder = Decoder(load(shelf_of(project).require(PHRASE_BASED).model / MODEL, Model))
    ours, lines = [], []
    for line in read_lines(hindi):
        words = [decoder.vocabulary.number(form) for form in HINDI.words(line)]
        forms = ("never-seen" if it == UNKNOWN else decoder.vocabulary.forms[it] for it in words)
        lines.append(" ".join(escaped(list(forms))))
        state = START
        for word in (*words, BOUNDARY):
            score, state = advance(decoder.automata[0], state, word)
            ours.append(score / log(10))
    with TemporaryDirectory() as scratch:
        arpa = Path(scratch, "hindi.arpa")
        export = ["systems", "export", project, "arpa", "--output", arpa]
        subprocess.run([sys.executable, "-m", "app", *export], check=True)
        command = [python, "-c", KENLM, arpa]
        theirs = json.loads(subprocess.check_output(command, input=json.dumps(lines), text=True))
    worst = np.abs(np.subtract(ours, theirs)).max()
    print(f"{len(ours):,} log probabilities; the largest difference is {worst:.1e}")
    print(f"Perplexity: Sangam {10 ** -np.mean(ours):.4f}, KenLM {10 ** -np.mean(theirs):.4f}")
    return worst > TOLERANCE


if __name__ == "__main__":
    sys.exit(int(main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])))
