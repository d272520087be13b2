from hypothesis import given
from hypothesis import strategies as st

from models.store.spans import SpanPacker
from models.store.text import stored_sentence
from models.text.tokens import ENGLISH, HINDI, WHITE_SPACE

PIECES = [" ", " ", "\t", "\u200d", ".", ",", ":", "'s", "n't", "Dr", "U.S.", "3.5", "😀", "a@b.in"]
PIECES += ["Ram", "राम", "डॉ", "पुन", "१२३", "।", "-"]
lines = st.lists(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), max_size=5)


@given(lines, st.sampled_from([ENGLISH, HINDI, WHITE_SPACE]))
def test_packing_in_bulk_gives_the_tokenizers_spans(lines, tokenizer):
    packed = SpanPacker(tokenizer).pack(lines)
    assert [list(stored_sentence(*each).spans) for each in zip(lines, packed, strict=True)] == [
        tokenizer.spans(line) for line in lines
    ]
