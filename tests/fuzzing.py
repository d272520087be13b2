"""Our parsers, each with a sound sample to mutate. Only a SangamError may come of any input."""

import random
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.resolving import read_file
from models.errors import SangamError
from models.formats import anusaaraka_dictionaries as dictionaries
from models.formats import deacc, icon
from models.formats.conllu import parse_conllu
from models.formats.glossary.reading import read_glossary
from models.text import wx
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from rules import completion, drafting
from rules.checking import check
from rules.engine import Engine
from rules.vocabulary import FACT_TYPES

_ODD = [
    *"\t\n\r |#/_-()[]{}<>\"'\\@:;,.=?$&~*%^0YZM",
    *("\r\n", "\u2028", "\x85", "\x1c", "\x0b", "\xa0", "\ufeff", "\u200d", "\x7f"),
    *("²", "१", "ß", "İ", "्", "़", "ं", "क", "😀", "-1", "1e999", "nan", "9" * 20, "9" * 5000),
]
_PIECE = re.compile(r"\w+|\s+|.")
_LONG_RUN = 8_000


class Parser(NamedTuple):
    sample: str
    read: Callable[[Path, Engine], object]


def _wx(path, _):
    lines = read_lines(path)
    for line in lines:
        wx.decode(wx.encode(wx.decode(line)))
    assert len(decode_hindi(lines, ["Ram is a doctor."] * len(lines))) == len(lines)


def _clips(path, engine):
    text = path.read_bytes().decode()
    for problem in check(engine, "bank.clp", text):
        assert 0 <= problem.start <= problem.end <= len(text) + 1 and problem.line > 0
    for offset in (len(text) // 3, len(text) // 2, len(text)):
        completion.complete(text, offset, completion.AtHand())
        completion.explain_at(text, offset, FACT_TYPES)
        drafting.rule_at(text, offset)


def _dictionary(role):
    def read(path, _):
        dict(dictionaries.ImportedDictionary(dictionaries.read_dictionary(path, role).file))
        _glossary(path, _)

    return read


def _glossary(path, _):
    assert all(entry.english and entry.hindi for entry in read_glossary([path], "fuzz").entries)


def _anaphora(path, _):
    file = read_file(path, lambda warning: None)
    for text in file.texts:
        file.chains(text, lambda warning: None)
    lines = read_lines(path)
    assert len(list(icon.refilled(lines, {}))) == len(lines)


PARSERS = {
    "WX": Parser("rAma dOYktara hE.\nladZakA @GPS se www.a.in para xuHKa, prAwa: 3.5\n", _wx),
    "CLIPS": Parser(
        "(defglobal ?*n* = 1)\n(deffunction twice (?x) (* 2 ?x))\n"
        "; Example: The bank is steep. => किनारा\n(defrule bank1\n(declare (salience 5000))\n"
        "(id-root ?id bank|shore)\n?mng <- (meaning_to_be_decided ?id)\n"
        "(or (id-word =(+ ?id 1) of) (not (kriyA-object ?id ?)))\n(test (> (twice ?id) ?*n*))\n"
        '=>\n(retract ?mng)\n(if (gdbm_lookup_p "a.gdbm" ?id) then (printout t "x" crlf))\n'
        "(assert (id-wsd_root_mng ?id kinArA)))\n"
        "(defrule bank2 (id-root ?id bank) => (assert (id-wsd_word_mng ?id bEMka)))\n",
        _clips,
    ),
    "dictionary": Parser(
        "bank_noun\tbEMka/kinArA{naxI}\n#note\nGanga_PropN\tgaMgA\n-wise_adverb\t-\n",
        _dictionary("default"),
    ),
    "multi-word dictionary": Parser(
        "river_bank\tnaxI_kA_kinArA#wata#noun#2#RM\ngive_up\tCodZa_xe#CodZa#verb#1#WM\n",
        _dictionary("multi-word"),
    ),
    "glossary": Parser(
        "cell wall <> कोशिका भित्ति\nacid (n.) <> 1. अम्ल, तेज़ाब; 2. खट्टा (पुं.)\nion <> Ayana\n",
        _glossary,
    ),
    "DEACC corpus": Parser(
        "The|the|t|Dd rivers|river^n|nc|Ncnp\nनदी|नदी|nc |||PUNCT\n",
        lambda path, _: list(deacc.tagged_sentences(path, read_lines(path))),
    ),
    "DEACC lexicon": Parser(
        'river|नदी\n// note\nbank\t"बैंक, किनारा"\na b ||| क ख ||| 0.5 0.1\n',
        lambda path, _: deacc.read_base_lexicon(path),
    ),
    "DEACC settings": Parser(
        "// note\nmultithreading:yes\nwindow:5\nll:3.84\nsPOSlist:nc np, a\nfrequency:10 // x\n",
        lambda path, _: deacc.read_settings(path),
    ),
    "ICON": Parser(
        "#begin document (a); part 000\na\t0\t0\tराम\tNNP\tB-NP\tPERSON\t(1)\n"
        "a\t0\t1\tआया\tVM\tB-VGF\to\t-\n\na\t0\t0\tउसका\tPRP\tB-NP\to\t(2|(1)\n"
        "a\t0\t1\tघर\tNN\tI-NP\to\t2)\n#end document\n",
        _anaphora,
    ),
    "SSF": Parser(
        "<document id=''>\n<Sentence id='1'>\n1\t((\tNP\t<fs name='NP'>\n"
        "1.1\trAma\tNNP\t<fs af='rAma,n,m,sg,3,d,0,0' cref='i1%1:t1'>\n\t))\n"
        "2\tvaha\tPRP\t<fs chunkType='head:NP2' cref='i2%1:t1'>\n3\tNULL\tVM\n</Sentence>\n",
        _anaphora,
    ),
    "CoNLL-U": Parser(
        "# text = Go on\n1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n"
        "2\ton\ton\tADP\tRP\t_\t1\tcompound:prt\t_\tSpaceAfter=No\n",
        lambda path, _: list(parse_conllu(read_lines(path), str(path))),
    ),
}


def mutated(sample: str, seed: int) -> str:
    """A few pieces dropped, moved, replaced or repeated. Long runs find slow expressions."""
    chance, pieces = random.Random(seed), _PIECE.findall(sample)
    for _ in range(chance.randint(1, 5)):
        start = chance.randrange(len(pieces) + 1)
        place = slice(start, start + chance.choice((0, 1, 1, 1, 2, 3, 8)))
        kind = chance.random()
        if kind < 0.25:
            pieces[place] = []
        elif kind < 0.5:
            pieces[place] = [chance.choice(_PIECE.findall(sample))]
        elif kind < 0.97:
            pieces[place] = [chance.choice(_ODD)]
        else:
            run = "".join(pieces[place])[:40] or chance.choice(_ODD)
            pieces[place] = [run * (_LONG_RUN // len(run))]
    return "".join(pieces)


def try_input(name: str, text: str, folder: Path, engine: Engine) -> None:
    path = folder / "input.txt"
    path.write_bytes(text.encode())
    with suppress(SangamError):
        PARSERS[name].read(path, engine)
