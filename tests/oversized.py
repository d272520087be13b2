"""Inputs at and past each limit, and the commands on them under a cap on memory and time.

Prints a line for each: its name, the status, the processor seconds and the command's last words.
"""

import gzip
import os
import resource
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from itertools import chain, cycle, islice
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from app.cli import main as sangam
from models.bundled import DATA
from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS
from models.formats.anusaaraka_dictionaries import MAX_BYTES
from models.text.files import MAX_FILE_BYTES, read_lines

MOST_BYTES, MOST_SECONDS = 1024**3, 120
_MB = 1024**2


def written(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def hollow(name, size):
    written(name, "The river.\tनदी।\n" * 5_000)
    os.truncate(name, size)
    return name


def bomb(name, member):
    with ZipFile(name, "w", ZIP_DEFLATED) as archive, archive.open(member, "w") as stream:
        for _ in range(40):
            stream.write(b" " * _MB)
    return name


def past_the_limits():
    hindi, go = written("hi", "जाओ।\n"), written("go.tsv", "Go.\tजाओ।\n")
    yield "a sound file", ["import", "p.sangam", go]
    new = ["import", "new.sangam"]
    yield "tokens", [*new, written("en", "a " * (MAX_TOKENS + 1)), hindi]
    for name, line in (("words", "the river " * _MB), ("one word", "a" * 10 * _MB)):
        yield f"a line of 10 MB, {name}", [*new, written("en", line), hindi]
        yield f"a row of 10 MB, {name}", [*new, written("big.tsv", f"{line}\tजाओ।\n")]
        yield f"aligning 10 MB, {name}", ["align", "en", hindi, "--using", "statistical"]
    yield "Hindi of 10 MB in WX", [*new, written("en", "Go.\n"), written("wx", "naxI hE " * _MB)]
    yield "file size", [*new, hollow("huge.tsv", MAX_FILE_BYTES + 1)]
    yield "DOCX", [*new, bomb("bomb.docx", "word/document.xml")]
    yield "XLSX", [*new, bomb("bomb.xlsx", "xl/workbook.xml")]
    yield "XML nesting", [*new, written("deep.tmx", "<tmx><body><tu>" + "<hi>" * 100_000)]
    yield "rule nesting", ["rules", "check", written("a.clp", "(defrule a " + "(or " * 200_000)]
    yield "rule size", ["rules", "check", written("a.clp", "; note\n" * _MB)]
    dictionary = hollow("dictionary.txt", MAX_BYTES + 1)
    yield "dictionary", ["dictionaries", "import", "p.sangam", dictionary, "--role", "domain"]
    Path("model").write_bytes(gzip.compress(b" " * 10 * _MB) * 200)
    yield "anaphora model", ["anaphora", hindi, "--model", "model"]


def at_the_limits():
    """Ten ordinary pairs, alone and then with one of the largest that are allowed."""
    lines = [it for file in sorted((DATA / "sample").glob("*.tsv")) for it in read_lines(file)]
    sides = zip(*(line.split("\t")[:2] for line in lines), strict=True)
    words = [list(chain.from_iterable(map(str.split, side))) for side in sides]
    for at, (name, pair) in enumerate(
        {
            "loading the models": None,
            "no long pair": None,
            "real words": [" ".join(islice(cycle(side), MAX_TOKENS)) for side in words],
            "one word over and over": ["Ram " * MAX_TOKENS, "राम " * MAX_TOKENS],
            "one number over and over": ["1 " * MAX_TOKENS] * 2,
            "one long word": ["ab" * (MAX_CHARACTERS // 2), "कि" * (MAX_CHARACTERS // 2)],
        }.items()
    ):
        corpus = written("long.tsv", "\n".join([*lines[:10], *(["\t".join(pair)] if pair else [])]))
        yield f"importing: {name}", ["import", f"{at}.sangam", corpus, "--tokenized"]
        yield name, ["bootstrap", f"{at}.sangam"]


def main(cases):
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["SANGAM_HOME"] = folder
        for name, arguments in cases():
            start = time.process_time()
            with redirect_stdout(StringIO()) as said, redirect_stderr(said):
                status = sangam(arguments)
            seconds, words = time.process_time() - start, " ".join(said.getvalue().split())
            print(name, status, f"{seconds:.2f}", words[:200], sep="\t", flush=True)


if __name__ == "__main__":
    main(at_the_limits if sys.argv[1:] == ["within"] else past_the_limits)
