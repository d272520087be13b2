import random

from models.corpus.document import Document
from models.corpus.pair import Language, Sentence
from models.corpus.replacement import NewPair, Replacement, Run
from models.store import order
from models.store.project import Project


def test_the_order_that_is_kept_up_is_the_one_read_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr(order, "_ROWS_AT_ONCE", 25)
    chance, path = random.Random(4), tmp_path / "a.sangam"
    side = Sentence.tokenized("a", Language.ENGLISH.tokenizer())
    with Project(path, create=True) as project:
        for _ in range(40):
            documents, size = project.documents(), chance.choice([1, 2, 3, 25])
            if not documents or chance.random() < 0.2:
                project.history.add_documents([Document("d", *[["a"] * size] * 3)])
            elif chance.random() < 0.2:
                project.history.undo()
            else:
                document = chance.choice(documents).id
                ids = [None, *project.sentence_ids(document).tolist(), None]
                at = chance.randrange(len(ids) - 1)
                run = Run(ids[at], ids[at + 1], [NewPair(side, side, "a", [])] * size)
                project.history.replace_pairs("Insert", [Replacement(document, [], [run])])
                now = project.sentence_ids(document).tolist()
                assert now[:at] + now[at + size :] == ids[1:-1]
            with Project(path) as afresh:
                assert project.sentence_ids().tolist() == afresh.sentence_ids().tolist()
