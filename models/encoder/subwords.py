"""Tokens cut into the encoder's subwords."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex
from tokenizers import Tokenizer
from tokenizers.models import WordPiece
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer

UNKNOWN, START, END = SPECIAL = ("[UNK]", "[CLS]", "[SEP]")

# Single letters of the other alphabets stay, so that café and α are spelt out, not unknown.
_NEEDED = regex.compile(r"[!-~\p{Block=Devanagari}]+|(?:##)?[\x00-\u2fff]")


def is_needed(subword: str) -> bool:
    """ASCII and Devanagari text is cut into the same subwords without the others."""
    return _NEEDED.fullmatch(subword) is not None


class Subwords:
    def __init__(self, vocabulary: Sequence[str]) -> None:
        ids = {subword: at for at, subword in enumerate(vocabulary)}
        self._unknown, self.start, self.end = (ids[special] for special in SPECIAL)
        tokenizer = Tokenizer(WordPiece(ids, unk_token=UNKNOWN, max_input_chars_per_word=100))
        tokenizer.normalizer = BertNormalizer(lowercase=False)
        tokenizer.pre_tokenizer = BertPreTokenizer()
        self._tokenizer = tokenizer.compile()
        self.of = lru_cache(maxsize=1 << 16)(self._cut)

    def _cut(self, token: str) -> Sequence[int]:
        """Never none: a token of invisible characters counts as unknown."""
        # LaBSE mostly saw a nukta as a character of its own, which is how NFC writes it.
        text = unicodedata.normalize("NFC", token)
        return self._tokenizer.encode(text, add_special_tokens=False).ids or [self._unknown]
