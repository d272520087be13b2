from contextlib import closing

import pytest
from msgspec.structs import replace

from models.analysis.words import Analysis, Word
from models.folders import cache_folder
from models.resources.protocol import Output, Proposal
from models.resources.results import Results, text_stamp
from models.store.cache import Cache
from models.store.project import Project
from tests.pairs import pair_of

BOOKS = replace(pair_of('Two "books"', "दो किताबें सम्बन्ध"), id=1)
RIVER = replace(pair_of("A river", "एक नदी"), id=2)


def results_for(pair):
    english = tuple(Word(form.rstrip("s"), "X") for form in pair.english.forms)
    outputs = {"any": Output((Proposal((0,), (0,)),))}
    return Results(text_stamp(pair), Analysis(english, ()), outputs)


@pytest.fixture
def cache(tmp_path):
    Project(tmp_path / "p.sangam", create=True).close()
    with closing(Cache(tmp_path / "p.sangam")) as cache:
        cache.store([(BOOKS, results_for(BOOKS), 0.9), (RIVER, results_for(RIVER), 0.2)])
        yield cache


def test_results_are_given_only_for_the_tokens_they_were_made_for(cache):
    edited = replace(pair_of("A deep river", "एक नदी"), id=2)
    assert cache.results([BOOKS, edited]) == [results_for(BOOKS), Results(text_stamp(edited))]


def test_the_least_certain_come_first(cache):
    assert cache.least_certain_first().tolist() == [2, 1]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        (["किताब"], [1]),
        (["ताब"], []),
        (["संबंध"], [1]),
        (["RIV"], [2]),
        (["book", "दो"], [1]),
        (["book", "नदी"], []),
        (['"', "OR", "NOT*"], []),
        (["?"], []),
    ],
)
def test_search_levels_spellings_and_takes_no_syntax(cache, words, found):
    assert cache.search.find(words).tolist() == found


def test_a_damaged_cache_starts_afresh(cache, tmp_path):
    cache.close()
    (file,) = cache_folder().glob("*.sqlite")
    file.write_bytes(b"rubbish" * 1000)
    with closing(Cache(tmp_path / "p.sangam")) as again:
        assert again.results([BOOKS]) == [Results(text_stamp(BOOKS))]


def test_a_new_project_at_the_same_path_has_a_cache_of_its_own(cache, tmp_path):
    cache.close()
    (tmp_path / "p.sangam").unlink()
    Project(tmp_path / "p.sangam", create=True).close()
    with closing(Cache(tmp_path / "p.sangam")) as again:
        assert again.search.find(["river"]).tolist() == []
    assert len(list(cache_folder().glob("*.sqlite"))) == 1
