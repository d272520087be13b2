"""Builds models/data/terms/general-english.json.gz: python packaging/data/general_english.py

The commonest English words with their frequencies per million, from Robyn Speer's wordfreq
(CC BY-SA 4.0). None of the corpora on which terms are measured is read.
"""

from collections import defaultdict

import wordfreq

from models.lexicon.terms.general import TABLE
from models.packed import pack

LEAST_ZIPF = 2.7
"""Once in two million words. Anything rarer is lost in the smoothing of the ranking."""


def main() -> None:
    bands = defaultdict(list)
    for word in wordfreq.iter_wordlist("en"):
        zipf = round(wordfreq.zipf_frequency(word, "en"), 1)
        if zipf >= LEAST_ZIPF and word.isascii() and word.isalpha():
            bands[round(10 ** (zipf - 3), 2)].append(word)
    TABLE.parent.mkdir(exist_ok=True)
    pack(TABLE, sorted((frequency, sorted(words)) for frequency, words in bands.items()))


if __name__ == "__main__":
    main()
