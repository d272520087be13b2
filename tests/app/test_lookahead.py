from multiprocessing import active_children

from app.lookahead import analysed_batches
from app.pipeline import Pipeline
from models.corpus.document import Document
from models.resources.dictionary import Dictionary
from models.resources.protocol import Knowledge
from models.resources.results import Results

ENGLISH = ["The king drank water.", "", "Ravi's dog is sleeping."]
HINDI = ["राजा ने पानी पिया।", "नदी", "रवि का कुत्ता सो रहा है।"]
DOCUMENT = Document("", ENGLISH, HINDI, HINDI)


def test_the_other_process_gives_the_pipelines_own_results():
    pairs, expected = list(DOCUMENT.pairs()), [Results(0) for _ in ENGLISH]
    Pipeline([Dictionary()]).run(pairs, expected, Knowledge(), {})
    with analysed_batches(DOCUMENT, 2) as batches:
        assert list(batches) == [(pairs[:2], expected[:2]), (pairs[2:], expected[2:])]


def test_no_pair_is_lost_if_that_process_dies():
    before = set(active_children())
    with analysed_batches(DOCUMENT, 2) as batches:
        (analyser,) = set(active_children()) - before
        analyser.kill()
        assert [results for _, results in batches] == [[Results(0)] * 2, [Results(0)]]


def test_stopping_early_leaves_no_process():
    before = set(active_children())
    with analysed_batches(DOCUMENT, 2):
        assert set(active_children()) > before
    assert set(active_children()) <= before
