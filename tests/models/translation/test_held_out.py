from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.corpus.pair import Annotation, Link
from models.translation.held_out import Keyed, is_example, keyed, keys_of, sentence_key, split
from tests.pairs import pair_of

corpora = st.lists(st.tuples(st.integers(0, 300), st.integers(1_000, 1_300)), max_size=200).map(
    lambda keys: [Keyed(*each, at, False) for at, each in enumerate(keys)]
)


@given(corpora)
def test_nothing_tested_repeats_what_is_learnt_or_itself(pairs):
    parts = split(pairs)
    assert keys_of(parts.test).isdisjoint(keys_of(parts.training + parts.tuning))
    assert len({pair.english for pair in parts.test}) == len(parts.test)
    assert parts.tuning or not parts.training


@given(corpora, st.integers(0, 200))
def test_growth_moves_no_pair_between_learning_and_testing(pairs, size):
    small, large = split(pairs[:size]), split(pairs)
    for one, other in ((small, large), (large, small)):
        learnt = {pair.english for pair in other.training + other.tuning}
        assert learnt.isdisjoint(pair.english for pair in one.test)


def test_a_repeat_is_known_whatever_its_case_spelling_and_marks():
    one, other = pair_of("I am here!", "मैं यहाँ हूँ।"), pair_of("i am here", "मैं यहां हूं .")
    assert keys_of([keyed(one)]) == keys_of([keyed(other)])
    assert sentence_key(["here"]) != sentence_key(["there"])


def test_only_sound_pairs_are_examples():
    pair = pair_of("A river.", "एक नदी।")
    wrong = Annotation(corrections=((Link((1,), (1,)), "सरिता"),))
    assert is_example(pair)
    assert not is_example(replace(pair, annotation=Annotation(bad_pair=True)))
    assert not is_example(replace(pair, annotation=wrong))
    assert not is_example(pair_of("A river.", ""))
    assert not is_example(pair_of("river " * 101, "नदी"))
