"""The four forms of attention, each trained for 15 minutes of processor time.

`python -m tests.benchmarks.neural_translation FOLDER [FORM...]`, with the folder that
translation_data.py writes. Run it on one core. A form that is trained already is only scored.
"""

import sys
import time
from itertools import batched
from pathlib import Path

from msgspec import msgpack

from app.pipeline import Pipeline
from app.registry import Roster
from models.alignment.standing import usable_links
from models.formats.parallel import read_parallel
from models.gloss.layers import running_text
from models.progress import silent
from models.resources.protocol import Knowledge, Learner
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.text.files import read_lines
from models.text.tokens import ENGLISH, HINDI
from models.translation.evaluation import Entrant, evaluate
from models.translation.neural.system import NeuralSystem
from models.translation.protocol import Attention, Example, Lessons, Settings


def lines_of(folder, part):
    return list(zip(*(read_lines(folder / f"{part}.{side}") for side in ("en", "hi")), strict=True))


def examples_of(lines):
    return [
        Example(tuple(ENGLISH.words(english)), hindi=tuple(HINDI.words(hindi)))
        for english, hindi in lines
    ]


def linked(folder):
    """The training pairs with the links suggested without the encoder, kept in a file."""
    kept = folder / "train.linked"
    if not kept.exists():
        kept.write_bytes(msgpack.encode(list(link(folder))))
    return msgpack.decode(kept.read_bytes(), type=list[Example])


def link(folder):
    pairs = list(read_parallel([folder / "train.en", folder / "train.hi"]).pairs())
    pipeline, name = Pipeline(Roster().resources(encoder=False)), Suggestions.info.name
    for resource in pipeline.resources:
        if isinstance(resource, Learner):
            resource.load(resource.fit(pairs, silent))
    for batch in batched(pairs, 500, strict=False):
        results = [Results(pair.id) for pair in batch]
        pipeline.analyse(batch, results)
        pipeline.run(batch, results, Knowledge(), {}, pipeline.not_leading_to(name))
        for pair, found in zip(batch, results, strict=True):
            links = tuple(each.link for each in usable_links(pair, found.proposals(name)))
            yield Example(pair.english.forms, hindi=pair.hindi.forms, links=links)


def measure(folder, form):
    system, model = NeuralSystem(clock=time.process_time), folder / f"neural-{form}"
    if not system.checkpoints(model):
        lessons = Lessons(training=linked(folder), tuning=examples_of(lines_of(folder, "tune")))
        start, losses = time.process_time(), []
        system.train(model, lessons, Settings(attention=form, minutes=15), silent, losses.append)
        print(f"{form}: {losses[-1].at:.1f} epochs in {time.process_time() - start:.1f} s")
    checkpoint = min(system.checkpoints(model), key=lambda each: each.loss)
    print(f"{form}: {checkpoint}")
    translator = system.load(model, checkpoint.number)
    for part in ("test", "news"):
        lines = lines_of(folder, part)
        start = time.process_time()
        found = translator.translate(examples_of(lines), Knowledge())
        speed = len(lines) / (time.process_time() - start)
        texts = dict(zip(lines, (running_text(each.hindi) for each in found), strict=True))
        (result,) = evaluate(part, "", [Entrant(form, "", texts)], (), silent).results
        scores = (f"{it.value:.1f} ± {it.margin:.1f}" for it in (result.bleu, result.chrf))
        print("{}, {}: BLEU {}, chrF {}, {:.0f} sentences/s".format(form, part, *scores, speed))


if __name__ == "__main__":
    for form in sys.argv[2:] or Attention:
        measure(Path(sys.argv[1]), Attention(form))
