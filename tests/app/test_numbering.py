from app.numbering import by_document, numbering
from models.corpus.document import Document
from models.store.project import Project


def test_numbers_follow_the_corpus_through_imports_and_undo(tmp_path):
    with Project(tmp_path / "p.sangam", create=True) as project:
        assert list(by_document(project)) == []
        for name, count in (("first", 2), ("undone", 1), ("last", 3)):
            hindi = ["नदी"] * count
            project.history.add_documents([Document(name, ["river"] * count, hindi, hindi)])
            if name == "undone":
                assert numbering(project).of(3) == 3
                project.history.undo()
        numbers = numbering(project)
        assert [numbers.of(id_) for id_ in range(1, 8)] == [1, 2, 0, 3, 4, 5, 0]
        assert numbers.in_order([6, 3, 1, 6]).tolist() == [1, 6]
        found = [(id_, ids.tolist()) for id_, ids in by_document(project)]
        assert found == [(1, [1, 2]), (3, [4, 5, 6])]
