"""Thot as sil-machine's own jobs train it, for statistical_translation.py.

Run with a Python that has `sil-machine[thot]`: `thot_peer.py FOLDER [SAMPLE]`. The folder holds
tokenized train.{en,hi}, test.en and news.en; test.hi, news.hi and times.json are written to it.
Thot tunes by translating 1,000 of the pairs up to 108 times. With SAMPLE it translates only so
many, about 48 times.
"""

import json
import shutil
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import machine
from machine.corpora import TextFileTextCorpus
from machine.translation.thot import ThotSmtModel, ThotSmtModelTrainer


class Trainer(ThotSmtModelTrainer):
    sample = None

    def _tune_translation_model(self, tables, language_model, english, hindi, progress):
        english, hindi = english[: self.sample], hindi[: self.sample]
        if self.sample:
            self._model_weight_tuner.max_function_evaluations = 40
        super()._tune_translation_model(tables, language_model, english, hindi, progress)


def main(folder, sample=None):
    times = {}

    @contextmanager
    def timed(name):
        cpu, wall = time.process_time(), time.perf_counter()
        yield
        times[name] = {"cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall}
        print(name, times[name], flush=True)

    blank = Path(machine.__file__).parent / "jobs" / "thot" / "thot-new-model"
    config = shutil.copytree(blank, folder / "model", dirs_exist_ok=True) / "smt.cfg"
    english, hindi = (TextFileTextCorpus(folder / name) for name in ("train.en", "train.hi"))
    corpus = english.align_rows(hindi)
    with (
        timed("training"),
        Trainer("hmm", corpus, config, lowercase_source=True) as trainer,
    ):
        trainer.sample = sample and int(sample)
        trainer.train()
        trainer.save()
    with timed("loading"):
        model = ThotSmtModel("hmm", config, lowercase_source=True)
    for name in ("test", "news"):
        lines = (folder / f"{name}.en").read_text(encoding="utf-8").splitlines()
        with timed(name):
            results = [model.translate(line) for line in lines]
        text = "".join(" ".join(result.target_tokens) + "\n" for result in results)
        (folder / f"{name}.hi").write_text(text, encoding="utf-8")
    (folder / "times.json").write_text(json.dumps(times), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
