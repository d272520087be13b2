"""Rebuilds models/data/spelling.json: python packaging/data/spelling.py DATA

Counts words and letter trigrams in the open parallel corpora: in their English, and in their Hindi
rewritten in each spelling. Casual spellings are those of Dakshina (Google, CC BY-SA 4.0).
"""

import json
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from indic_transliteration import sanscript
from open_data import corpora, rows

from models.text import wx
from models.text.scripts import Script, show
from models.text.spelling import TABLE, Spelling, trigrams

BIBLE_STEP = 10  # The Bible would outweigh all the other text.
COMMON_WORDS = 2000
MIN_TRIGRAM_COUNT = 3
MIN_HINDI_COUNT = 30
MIN_HOMOGRAPH_COUNT = 3
CAPITALISED_SHARE = 0.1
HINDI_WORD = re.compile("[ँ-ॣ]+")

# Kruti Dev puts glyphs on the keys of a Remington typewriter. Many full consonants are a half
# form followed by the stem, k.
KRUTI_DEV_KEYS = """
    क्ष् { त्र = ज्ञ K श्र J द्य | द्व } द्ध ) त्त् Ù ्र z रु # रू :
    क् D ख् [ ग् X घ् ? च् P ज् T ण् . त् R थ् F ध् / न् U प् I फ् ¶ ब् C भ् H म् E ल् Y व् O श् ' ष् " स् L
    क्ष {k क d ख [k ग x घ ?k ङ ³ च p छ N ज t झ > ञ ¥ ट V ठ B ड M ढ < ण .k त r थ Fk द n ध /k न u
    प i फ Q ब c भ Hk म e य ; र j ल y व o श 'k ष "k स l ह g
    अ v आ vk इ b ई bZ उ m ऊ Å ऋ _ ए , ऐ ,s ओ vks औ vkS ऑ v‚
    ा k ि f ी h ु q ू w ृ ` े s ै S ो ks ौ kS ॉ ‚ ं a ँ ¡ ः % ् ~ ़ +
""".split()
KRUTI_DEV = dict(zip(KRUTI_DEV_KEYS[::2], KRUTI_DEV_KEYS[1::2], strict=True))
KRUTI_DEV_GLYPH = re.compile("|".join(sorted(KRUTI_DEV, key=len, reverse=True)))
CLUSTER = "(?:[क-ह]़?्)*[क-ह]़?"


def kruti_dev(text: str) -> str:
    """Glyphs are typed as they are seen: ि before its cluster, and the reph after it."""
    text = re.sub(f"र्({CLUSTER}[ा-ौं]*)", r"\1Z", text)
    text = re.sub(f"({CLUSTER})ि", r"f\1", text)
    return KRUTI_DEV_GLYPH.sub(lambda glyph: KRUTI_DEV[glyph[0]], text)


def count_words(data: Path) -> tuple[Counter[str], Counter[str]]:
    english: Counter[str] = Counter()
    hindi: Counter[str] = Counter()
    for name, table in corpora(data).items():
        for _, source, target in table[:: BIBLE_STEP if name == "bible" else 1]:
            english.update(wx.unmarked_words(source))
            hindi.update(HINDI_WORD.findall(unicodedata.normalize("NFC", target)))
    return english, hindi


def casual(data: Path, hindi: Counter[str]) -> Iterator[tuple[str, float]]:
    """Each word's frequency, shared among the ways in which people romanised it."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for roman, word, count in rows(data / "open/transliteration/dakshina-train.tsv.gz"):
        spellings[word][roman] += int(count)
    for word, frequency in hindi.items():
        romans = spellings.get(word) or Counter(guess_casual(word))
        for roman, count in romans.items():
            weight = frequency * count / romans.total()
            yield roman, weight * (1 - CAPITALISED_SHARE)
            yield roman.capitalize(), weight * CAPITALISED_SHARE


def guess_casual(word: str) -> list[str]:
    """For a word that Dakshina lacks: no final a, and long vowels either doubled or unmarked."""
    roman = re.sub("(?<=..)a$", "", show(word, Script.ITRANS))
    roman = re.sub(r"M|\.N", "n", roman).replace("RRi", "ri")
    roman = re.sub(r"\.c|[._~]", "", roman)
    doubled = roman.replace("A", "aa").replace("I", "ee").replace("U", "oo")
    return [roman.lower(), roman.lower(), doubled.lower()]


def word_weights(texts: Iterator[tuple[str, float]]) -> dict[str, float]:
    weights: defaultdict[str, float] = defaultdict(float)
    for text, weight in texts:
        for word in wx.unmarked_words(text):
            weights[word] += weight
    return weights


def common_words(weights: dict[str, float]) -> dict[str, int]:
    """The commonest words, each with its count in a million."""
    total = sum(weights.values())
    commonest = sorted(weights, key=weights.__getitem__, reverse=True)[:COMMON_WORDS]
    return {word: round(1e6 * weights[word] / total) for word in commonest}


def count_trigrams(weights: dict[str, float]) -> dict[str, int]:
    """The square root lets rare words count: the common ones have their own list."""
    counts: defaultdict[str, float] = defaultdict(float)
    for word, weight in weights.items():
        for trigram in trigrams(word):
            counts[trigram] += min(weight, weight**0.5)
    return {gram: round(n) for gram, n in sorted(counts.items()) if n >= MIN_TRIGRAM_COUNT}


def main(data: Path) -> None:
    english, hindi = count_words(data)

    def rewritten(*writers: Callable[[str], str]) -> Iterator[tuple[str, float]]:
        return ((write(word), n / len(writers)) for word, n in hindi.items() for write in writers)

    def scheme(name: str) -> Callable[[str], str]:
        return partial(sanscript.transliterate, _from=sanscript.DEVANAGARI, _to=name)

    itrans = partial(show, script=Script.ITRANS)
    texts = {
        Spelling.WX: rewritten(wx.encode),
        Spelling.ENGLISH: iter(english.items()),
        Spelling.CASUAL: casual(data, hindi),
        Spelling.IAST: rewritten(partial(show, script=Script.IAST)),
        Spelling.ITRANS: rewritten(
            itrans, lambda word: re.sub("[AIU]", lambda long: long[0].lower() * 2, itrans(word))
        ),
        Spelling.HARVARD_KYOTO: rewritten(scheme(sanscript.HK)),
        Spelling.SLP1: rewritten(scheme(sanscript.SLP1)),
        Spelling.KRUTI_DEV: rewritten(kruti_dev),
        Spelling.UNKNOWN: iter([]),
    }
    english_words = {word.lower() for word in english}
    # A bare consonant or अ is an initial or a typing slip, and far rarer than the English "a".
    hindi_words = {
        word
        for word, count in rewritten(wx.encode)
        if count >= (MIN_HOMOGRAPH_COUNT if word.lower() in english_words else MIN_HINDI_COUNT)
        and (word in "AI" or (len(word) > 1 and word[-1] in "aAiIuUeEoOMz"))
    }
    weights = {spelling: word_weights(text) for spelling, text in texts.items()}
    table = {
        "trigrams": {spelling: count_trigrams(words) for spelling, words in weights.items()},
        "common_words": {spelling: common_words(words) for spelling, words in weights.items()},
        "hindi_words": sorted(hindi_words),
    }
    TABLE.write_text(json.dumps(table, ensure_ascii=False, separators=(",", ":")), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
