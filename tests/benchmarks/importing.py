"""Pairs a second imported from each format: `python -m tests.benchmarks.importing DATA`.

The text is the open parallel corpora. Each import is the whole command in a process of its own,
with its start-up, from the file to the committed project.
"""

import csv
import gzip
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import escape

import xlsxwriter

from models.corpus.pair import MAX_TOKENS
from models.text import wx


def open_pairs(data):
    for path in sorted((data / "open" / "parallel").glob("*.tsv.gz")):
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as lines:
            for line in lines:
                _, english, hindi = line.rstrip("\n").split("\t")
                if max(len(english), len(hindi)) < MAX_TOKENS and (english + hindi).isprintable():
                    yield english, hindi


def write_formats(folder, pairs):
    def text(name, lines):
        (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return folder / name

    english = text("en.txt", (english for english, _ in pairs))
    yield "two files", [english, text("hi.txt", (hindi for _, hindi in pairs))]
    yield "two files, WX", [english, text("wx.txt", (wx.encode(hindi) for _, hindi in pairs))]
    yield "TSV", [text("pairs.tsv", map("\t".join, pairs))]
    with (folder / "pairs.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(pairs)
    yield "CSV", [folder / "pairs.csv"]
    plain = {"strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(folder / "pairs.xlsx", plain) as book:
        sheet = book.add_worksheet()
        for row, pair in enumerate(pairs):
            sheet.write_row(row, 0, pair)
    yield "XLSX", [folder / "pairs.xlsx"]
    escaped = [(escape(english), escape(hindi)) for english, hindi in pairs]
    unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="hi"><seg>{}</seg></tuv></tu>'
    units = (unit.format(*pair) for pair in escaped)
    yield "TMX", [text("pairs.tmx", ["<tmx><body>", *units, "</body></tmx>"])]
    unit = "<trans-unit><source>{}</source><target>{}</target></trans-unit>"
    units = (unit.format(*pair) for pair in escaped)
    start = '<xliff><file source-language="en" target-language="hi"><body>'
    yield "XLIFF", [text("pairs.xlf", [start, *units, "</body></file></xliff>"])]


def cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(data, *wanted):
    pairs = list(open_pairs(Path(data)))
    words = sum(len(english.split()) for english, _ in pairs) / len(pairs)
    print(f"{len(pairs):,} pairs, {words:.0f} English words each")
    with tempfile.TemporaryDirectory() as scratch:
        for number, (name, files) in enumerate(write_formats(Path(scratch), pairs)):
            if wanted and name not in wanted:
                continue
            command = [sys.executable, "-m", "app", "import", f"{scratch}/{number}.sangam", *files]
            cpu, start = cpu_of_children(), time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            wall, cpu = time.perf_counter() - start, cpu_of_children() - cpu
            print(
                f"{name:14} {len(pairs) / wall:7,.0f} a second {len(pairs) / cpu:7,.0f} per CPU s"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
