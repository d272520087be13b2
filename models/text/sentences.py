"""Running text cut into sentences: first into blocks by its layout, then at its punctuation."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS, Language
from models.text.abbreviations import ends_english_sentence, ends_hindi_sentence
from models.text.layout import LIST_MARKER, blocks
from models.text.tokens import ADDRESS, Span, is_punctuation

_CONTEXT = 60
"""How many characters on either side of a stop are read."""
_STOP = regex.compile(
    rf"(?<![!-~])[(<]?(?:{ADDRESS})(*SKIP)(*FAIL)"
    r"|(?P<stop>[.!?…।॥|](?:\s{0,2}[.!?…।॥|])*+"
    r"|[lI](?<=[ँ-ौ] l|(?:है|हैं|हूँ|[थगय][ाी]|थे|ंगे|[एई]) I)(?!\S)"  # Typed for a danda.
    r"|[lI](?<=[ँ-ौ] .)(?=[अ-ह]))"
    r"(?:(?<=॥|\|\||।।)\s?\d{1,3}\s?[॥|।]++)?"  # A verse's number.
    r"(?P<closers>(?:\s{0,2}[”’»)\]]|[\"'](?![\p{L}\p{N}])|\s[\"'](?!\S))*+)"
    r"(?:\[\d{1,3}\])*+"  # Footnote marks.
)
_LAST_WORD = regex.compile(r"(?r)[\p{L}\p{M}\p{N}.'’]*+\Z")
_NEXT_WORD = regex.compile(r"[^\p{L}\p{N}]*+([\p{L}\p{M}\p{N}]*+\.?)")
_GOES_ON = regex.compile(r"\s*+[,;:]")
_WRAPPED_HYPHEN = regex.compile(r"-(?<=[\p{L}\p{M}]-)[\r\n]\s*+(?=\p{L})")
_MARKER_BEFORE = regex.compile(rf"(?r)(?:\A\s*(?:{LIST_MARKER.pattern})|:\s+[1१aक]\.)\Z")
_MARKER_AFTER = regex.compile(r"\s++\((?:[a-z]|[ivx]{2,4})\)\s")
_SPEAKER = regex.compile(
    r"\s++(?:[^\s\"“‘.!?।|]++\s){1,4}"
    r"(?:said|asked|cried|replied|shouted|कहा|पूछा|बोल[ाीे]|चिल्ला(?:या|ई|यी|ए))\s?[.।|]"
)
_NEXT_TURN = regex.compile(
    r"\s*+[\p{Lu}\p{Lo}][\p{L}\p{M}]*+(?: [\p{Lu}\p{Lo}][\p{L}\p{M}]*+){0,2}\s*+:\s"
)
"""A speaker's name, in a transcript or a play."""
_AFTER_QUOTATION = frozenset(
    "कहकर कहते कहता कहती कह कहा कि ने को का की के से में पर नामक जैसे जैसा जैसी वाला वाले वाली".split()
)
# Where to cut a sentence that is too long, best first.
_CUTS = [regex.compile(f"(?r){cut}") for cut in (r"[.!?।॥|]\s", r"[;:]\s", r",\s", r"\s")]


def split_sentences(text: str, language: Language) -> list[str]:
    """The sentences, each on one line with single spaces. Only white space is lost."""
    sentences = (text[start:end] for start, end in sentence_spans(text, language))
    return [" ".join(_WRAPPED_HYPHEN.sub("-", sentence).split()) for sentence in sentences]


def sentence_spans(text: str, language: Language) -> list[Span]:
    """Where each sentence starts and ends. Between them there is only white space."""
    spans: list[Span] = []
    for offset, end in blocks(text):
        block = text[offset:end]
        for start, stop in pairwise([0, *_ends(block, language), len(block)]):
            spans += _within_limits(text, offset + start, offset + stop, language)
    return spans


def _ends(block: str, language: Language) -> Iterator[int]:
    start, cased = 0, not block.islower()
    for stop in _STOP.finditer(block):
        is_marker = _MARKER_BEFORE.search(block[max(start, stop.end() - _CONTEXT) : stop.end()])
        if not is_marker and _ends_sentence(stop, start, language, cased=cased):
            start = stop.end()
            yield start


def _ends_sentence(stop: regex.Match[str], start: int, language: Language, *, cased: bool) -> bool:
    before = stop.string[max(start, stop.start() - _CONTEXT) : stop.start()]
    after = stop.string[stop.end() : stop.end() + _CONTEXT]
    following = _NEXT_WORD.findall(after)[0]
    if not following or is_punctuation(before) or _GOES_ON.match(after):
        return False
    if stop["closers"] and (following in _AFTER_QUOTATION or _SPEAKER.match(after)):
        return False
    marks = stop["stop"]
    if language is Language.ENGLISH and following[0].islower():
        if cased and not _MARKER_AFTER.match(after):
            return False
        following = following.capitalize() if after[0].isspace() else following
    if marks.strip(".… \t\r\n"):
        return language is Language.HINDI or "|" not in marks or after[0].isspace()
    if marks != "." and _NEXT_TURN.match(after):
        return True
    ends = ends_english_sentence if language is Language.ENGLISH else ends_hindi_sentence
    word = _LAST_WORD.findall(before.rstrip())[0]
    spaced = after[0].isspace() or bool(stop["closers"])
    return ends(word, following, spaced=spaced, ellipsis=marks != ".")


def _within_limits(text: str, start: int, end: int, language: Language) -> Iterator[Span]:
    """The stretch with no white space around it, in pieces if it is too long for one sentence."""
    while True:
        while start < end and text[start].isspace():
            start += 1
        if start == end:
            return
        piece = text[start : min(end, start + MAX_CHARACTERS)]
        if (
            len(piece) > MAX_TOKENS
            and len(tokens := language.tokenizer().spans(piece)) > MAX_TOKENS
        ):
            # A cut inside a word can make more tokens of it than it had.
            piece = piece[: tokens[MAX_TOKENS * 9 // 10][0]]
        if start + len(piece) < end:
            cuts = (cut.search(piece, len(piece) // 2) for cut in _CUTS)
            piece = next((piece[: cut.end()] for cut in cuts if cut), piece)
        yield start, start + len(piece.rstrip())
        start += len(piece)
