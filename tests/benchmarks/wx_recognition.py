"""How well and how fast WX is recognised: python -m tests.benchmarks.wx_recognition DATA

News that the spelling table has not seen is rewritten in each spelling, and every sentence,
whole or cut short, is given as a file of its own.
"""

import re
import sys
import time
import unicodedata
from collections import Counter
from pathlib import Path

from models.errors import SangamError
from models.text import wx
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from models.text.scripts import Script, show
from tests.benchmarks.builders import builder

BUILDER = builder("spelling")
WRITERS = {
    "WX, no @": lambda text: wx.encode(text).replace("@", ""),
    "Kruti Dev": lambda text: BUILDER.kruti_dev(text.replace("।", "A")),
    "IAST": lambda text: show(text, Script.IAST),
    "ITRANS": lambda text: show(text, Script.ITRANS),
    "casual": lambda text: re.sub("[ँ-ॣ]+", lambda word: BUILDER.guess_casual(word[0])[0], text),
}


def outcome(written, hindi, english):
    try:
        (line,) = decode_hindi([written], [english])
    except SangamError:
        return "refused"
    if line == written:
        return "unchanged"
    return "right" if wx.encode(line).replace("|", ".") == wx.encode(hindi) else "wrong"


def main(data):
    rows = [row for path in data.glob("open/parallel/*.gz") for row in BUILDER.rows(path)]
    english = [row[1] for row in rows]
    for name, write in (("Devanagari", str), ("WX", WRITERS["WX, no @"])):
        lines = [write(row[2]) for row in rows]
        start = time.process_time()
        decode_hindi(lines, english)
        print(f"{name}: {len(lines) / (time.process_time() - start):,.0f} lines a CPU second")

    lines = read_lines(data / "eval/news-dev.tsv")
    news = [unicodedata.normalize("NFC", line).split("\t")[1:] for line in lines]
    for length in (1, 3, 5, None):
        pairs = [(source, " ".join(target.split()[:length])) for source, target in news]
        for name, write in WRITERS.items():
            counts = Counter(outcome(write(hindi), hindi, source) for source, hindi in pairs)
            print(f"{length or 'all'} words, {name}: {dict(counts)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
