"""The sentences here are model-written."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.alignment.statistical import corpus
from models.alignment.statistical.lines import align_lines
from models.corpus.pair import MAX_TOKENS, Annotation, Link, Pair, Sentence
from models.errors import SangamError
from models.progress import silent
from models.resources.grid import unpack
from models.resources.protocol import Evidence, Knowledge
from models.resources.statistical import Statistical
from models.text.tokens import ENGLISH, HINDI

PEOPLE = {"father": "पिता", "uncle": "चाचा", "farmer": "किसान", "king": "राजा", "boy": "लड़का"}
THINGS = {"water": "पानी", "milk": "दूध", "rice": "चावल", "gold": "सोना", "salt": "नमक"}
VERBS = {"sells": "बेचता", "buys": "खरीदता", "wants": "चाहता", "brings": "लाता", "sees": "देखता"}


def pair(english, hindi, **decisions):
    sides = Sentence.tokenized(english, ENGLISH), Sentence.tokenized(hindi, HINDI)
    return Pair(0, *sides, Annotation(**decisions))


def clauses(count):
    choose = random.Random(0).choice
    words = [[choose(list(kind)) for kind in (PEOPLE, VERBS, THINGS)] for _ in range(count)]
    return [
        pair(f"{who} {does} {what}.", f"{PEOPLE[who]} {THINGS[what]} {VERBS[does]} है।")
        for who, does, what in words
    ]


def fitted(pairs):
    resource = Statistical()
    resource.load(Statistical().fit(iter(pairs), silent))
    return resource


def propose(resource, pairs):
    return [out.proposals for out in resource.propose([Evidence(p) for p in pairs], Knowledge())]


def links(resource, one):
    return {proposal.english[0]: proposal.hindi for proposal in propose(resource, [one])[0]}


def by_lines(english, hindi):
    return list(align_lines(english, hindi, ENGLISH, HINDI, silent))


@pytest.fixture(scope="module")
def resource():
    return fitted(clauses(150))


def test_learns_words_order_and_auxiliaries(resource):
    one = pair("King sells salt.", "राजा नमक बेचता है।")
    assert links(resource, one) == {0: (0,), 1: (2, 3), 2: (1,), 3: (4,)}
    assert all(0.5 < proposal.score <= 1 for proposal in propose(resource, [one])[0])


def test_unseen_names_and_numbers_are_linked_by_their_spelling(resource):
    found = links(resource, pair("king sells 1947 Victoria", "राजा विक्टोरिया १९४७ बेचता है"))
    assert (found[2], found[3]) == ((2,), (1,))


def test_a_pair_s_decisions_leave_the_opinion_on_it_alone(resource):
    text = "king sells salt.", "राजा नमक बेचता है।"
    decided = pair(*text, links=(Link((0,), (1, 3)),), rejected=frozenset({(1, 2)}))
    assert propose(resource, [decided]) == propose(resource, [pair(*text)])


def test_the_priors_alone_align_everyday_words():
    one = pair("The children were playing in the garden.", "बच्चे बगीचे में खेल रहे थे।")
    found = links(Statistical(), one)
    assert [found[at] for at in (1, 3, 4, 6)] == [(0,), (3, 4, 5), (2,), (1,)]


def test_the_grid_holds_the_roots_of_the_posteriors(resource):
    batch = [pair("king sells salt", "राजा नमक बेचता है"), pair("king " * 400, "राजा " * 251)]
    small, large = resource.propose([*map(Evidence, batch)], Knowledge())
    grid = unpack(small.grid, (3, 4))
    assert grid.argmax(axis=1).tolist() == [0, 2, 1]
    assert grid[0, 0] ** 2 == pytest.approx(small.proposals[0].score, abs=0.01)
    assert large.grid == b""


def test_links_accepted_in_bulk_bind_nothing():
    text, link = ("king sells salt", "राजा नमक बेचता है"), Link((0,), (1,))
    accepted = pair(*text, links=(link,), in_bulk=frozenset({link}))
    assert Statistical().fit([accepted], silent) == Statistical().fit([pair(*text)], silent)


@pytest.mark.parametrize("meaning", [0, 1])
def test_one_confirmed_link_carries_over_to_another_pair(meaning):
    text = "blorp zindle", "घुमटू फाख़ी"
    taught = fitted([*clauses(30), pair(*text, links=(Link((0,), (meaning,)),)), pair(*text)])
    assert links(taught, pair(*text)) == {0: (meaning,), 1: (1 - meaning,)}


def test_a_rejection_carries_over_to_another_pair():
    text = "blorp zindle", "घुमटू फाख़ी"
    rejecting = pair(*text, rejected=frozenset({(0, 0), (1, 1)}))
    assert links(fitted([*clauses(30), *[rejecting] * 5]), pair(*text)) == {0: (1,), 1: (0,)}


def test_nothing_is_learnt_from_bad_pairs_or_wrong_words():
    bad = pair("king sells salt", "आज बारिश होगी", bad_pair=True)
    wrong = pair(
        "boy wants milk",
        "लड़का जहर चाहता है",
        corrections=((Link((2,), (1,)), "दूध"),),
        links=(Link((1,), (2, 3)),),
    )
    without = pair("boy wants", "लड़का चाहता है", links=(Link((1,), (1, 2)),))
    fit = Statistical().fit
    assert fit([bad, wrong, *clauses(20)], silent) == fit([without, *clauses(20)], silent)


def test_the_number_of_cores_changes_no_byte(monkeypatch):
    monkeypatch.setattr(corpus, "_CHUNK_CELLS", 200)
    models = set()
    for cores in (1, 2, 7):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        models.add(Statistical().fit(clauses(150), silent))
    assert len(models) == 1


def test_the_batch_changes_no_proposal(resource, monkeypatch):
    monkeypatch.setattr(corpus, "_CHUNK_CELLS", 200)
    rejecting = pair("king sells salt", "राजा नमक बेचता है", rejected=frozenset({(2, 1)}))
    batch = [*clauses(20), pair("", "है"), rejecting, pair("boy", ""), *clauses(3), rejecting]
    assert propose(resource, batch) == [propose(resource, [one])[0] for one in batch]


def sentences(*words):
    return st.lists(st.sampled_from([*words, "", ",", "3.5", "\t"]), max_size=12).map(" ".join)


@given(st.lists(st.tuples(sentences(*PEOPLE, "isn't", "it."), sentences(*THINGS.values(), "है।"))))
def test_links_stay_within_their_pair(lines):
    pairs = [pair(*texts) for texts in lines]
    proposed = [
        [(proposal.english[0], j) for proposal in proposals for j in proposal.hindi]
        for proposals in propose(fitted(pairs), pairs)
    ]
    aligned = by_lines([english for english, _ in lines], [hindi for _, hindi in lines])
    for one, cells in [*zip(pairs, proposed, strict=True), *zip(pairs, aligned, strict=True)]:
        assert cells == sorted(set(cells))
        assert all(0 <= i < len(one.english.forms) for i, _ in cells)
        assert all(0 <= j < len(one.hindi.forms) for _, j in cells)


def test_tiny_corpora():
    assert by_lines([], []) == []
    assert by_lines(["", "water", ""], ["पानी", "", ""]) == [[], [], []]
    assert by_lines(["water"], ["पानी"]) == [[(0, 0)]]
    assert links(fitted([]), pair("1947", "१९४७")) == {0: (0,)}


def test_the_longest_sentence_is_aligned_and_a_longer_one_refused():
    numbers = [str(number) for number in range(MAX_TOKENS)]
    assert by_lines([" ".join(numbers)], [" ".join(reversed(numbers))]) == [
        [(i, MAX_TOKENS - 1 - i) for i in range(MAX_TOKENS)]
    ]
    with pytest.raises(SangamError, match="Line 2 of the Hindi has 2,001 tokens"):
        by_lines(["a", "b"], ["क", "क " * (MAX_TOKENS + 1)])


def test_progress_can_cancel():
    def cancel(stage, done, total):
        if "pass 2" in stage:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        Statistical().fit(clauses(10), cancel)


def test_the_resource_is_made_without_numba():
    code = (
        "import sys, models.resources.statistical as module;"
        "module.Statistical(); sys.exit('numba' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
    )


def test_a_round_s_guesses_tip_the_balance():
    text = "blorp zindle", "घुमटू फाख़ी"
    for meaning in (0, 1):
        guessing = pair(*text, guessed=(Link((0,), (meaning,)),))
        assert links(fitted([*clauses(30), *[guessing] * 3]), pair(*text))[0] == (meaning,)


def test_groups_share_no_word(resource):
    pairs = [pair("The king has been selling salt.", "राजा नमक बेच रहा है।"), pair("", "")]
    groups, none = resource.groups(pairs)
    for side in ([i for g in groups for i in g.english], [j for g in groups for j in g.hindi]):
        assert len(side) == len(set(side)) >= 5
    assert none == ()
