from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.corpus.editing import join_tokens, retype, split_token
from models.corpus.pair import MAX_TOKENS, Language, Sentence
from models.errors import SangamError
from models.text.tokens import ENGLISH, HINDI

EN = Language.ENGLISH
texts = st.lists(st.sampled_from(["the", "king", "New", "York", "3.5", ",", "'s", " ", " "])).map(
    "".join
)


def applied(edit):
    return Sentence.of(edit.text, edit.spans, edit.ids)


def test_only_the_changed_word_gets_a_new_id():
    old = Sentence.tokenized("an apostle of the king", ENGLISH)
    edit = retype(old, EN, "the apostle of the king", ENGLISH)
    assert edit.ids[1:] == (1, 2, 3, 4)
    assert edit.successors == {0: edit.ids[:1]}


def test_splits_and_joins_survive_a_later_edit():
    old = Sentence.tokenized("I cannot see New York", ENGLISH)
    old = applied(split_token(old, EN, 1, "can not"))
    old = applied(join_tokens(old, EN, 4, 5))
    new = applied(retype(old, EN, "Today we cannot see New York.", ENGLISH))
    assert new.forms == ("Today", "we", "can", "not", "see", "New York", ".")
    assert new.ids[2:6] == old.ids[1:]


def test_a_hindi_token_is_split_between_its_letters():
    old = Sentence.tokenized("उसने कहा", HINDI)
    edit = split_token(old, Language.HINDI, 0, "उस ने")
    assert (edit.text, applied(edit).forms) == ("उसने कहा", ("उस", "ने", "कहा"))


def test_a_sentence_past_the_limit_is_refused():
    with pytest.raises(SangamError, match="limit is 2,000"):
        retype(Sentence.tokenized("a", ENGLISH), EN, "a " * (MAX_TOKENS + 1), ENGLISH)


@given(texts, texts)
def test_an_edit_covers_the_new_text_and_accounts_for_every_old_token(before, after):
    old = Sentence.tokenized(before, ENGLISH)
    edit = retype(old, EN, after, ENGLISH)
    new = applied(edit)
    assert "".join(new.forms) == after.replace(" ", "")
    assert all(left[1] <= right[0] for left, right in pairwise(new.spans))
    forms = dict(zip(new.ids, new.forms, strict=True))
    for token, form in zip(old.ids, old.forms, strict=True):
        assert (token in edit.successors) != (forms.get(token) == form)
