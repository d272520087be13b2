"""The formats that can be exported, and what each is for."""

from enum import Flag, auto
from pathlib import Path

from msgspec import Struct

MOSES_SUFFIXES = (".en", ".hi", ".links")


class Trait(Flag):
    LINKS = auto()
    HINDI = auto()
    """Has Hindi text, in the script chosen."""
    TRAINING = auto()
    """Others learn from it, and it has no place to say that a pair is faulty."""
    ONE_PAIR = auto()
    FOLDER = auto()
    WINDOW_ONLY = auto()
    CHAINS = auto()


class Format(Struct, frozen=True):
    name: str
    title: str
    ending: str
    """Follows the project's name in the name that is proposed."""
    traits: Trait
    purpose: str

    @property
    def suffix(self) -> str:
        return Path(f"name{self.ending}").suffix

    def targets(self, path: Path) -> list[Path]:
        """What an export to `path` writes."""
        if self.name != "moses" or not path.name:
            return [path]
        stem = path.stem if path.suffix in MOSES_SUFFIXES else path.name
        return [path.with_name(stem + suffix) for suffix in MOSES_SUFFIXES]


_BOTH = Trait.LINKS | Trait.HINDI
_ALL = (
    Format(
        "html",
        "Report (HTML)",
        "-report.html",
        _BOTH,
        "For a colleague without Sangam: each pair with its resource table, in one file that "
        "any browser opens with no network.",
    ),
    Format(
        "xlsx",
        "Spreadsheet (XLSX)",
        "-aligned.xlsx",
        _BOTH,
        "For Excel or LibreOffice: a row for each pair, with its links, status and note.",
    ),
    Format(
        "tsv",
        "Table (TSV)",
        "-aligned.tsv",
        _BOTH,
        "For scripts: a line for each pair, with English, Hindi, links, status, note and tokens.",
    ),
    Format(
        "tmx",
        "Translation memory (TMX)",
        "-memory.tmx",
        Trait.HINDI | Trait.TRAINING,
        "For translators' tools, such as OmegaT: the sentence pairs, without word links.",
    ),
    Format(
        "moses",
        "Moses files",
        "-moses",
        _BOTH | Trait.TRAINING,
        "For training MT systems and aligners: three files in step, with the English tokens "
        "(.en), the Hindi tokens (.hi) and the links (.links).",
    ),
    Format(
        "pharaoh",
        "Links (Pharaoh)",
        ".links",
        Trait.LINKS,
        "For aligners and their scorers: a line of links for each pair, such as 0-0 1-2, with "
        "tokens counted from 0. A bad pair's line is empty.",
    ),
    Format(
        "naacl",
        "Links, sure and possible (NAACL)",
        ".naacl",
        Trait.LINKS,
        "For a gold standard: a line for each link. Confirmed links are sure; the others are "
        "possible.",
    ),
    Format(
        "jsonl",
        "All decisions (JSON Lines)",
        "-decisions.jsonl",
        _BOTH,
        "For archives and scripts: text, tokens, links and every decision with its annotator and "
        "time. Sangam can import it again.",
    ),
    Format(
        "conllu",
        "English analysis (CoNLL-U)",
        "-en.conllu",
        Trait(0),
        "For treebank tools: lemmas, tags and a dependency tree for each English sentence, with "
        "your corrections.",
    ),
    Format(
        "conllu-hindi",
        "Hindi analysis (CoNLL-U)",
        "-hi.conllu",
        Trait.HINDI,
        "For treebank tools: lemmas, tags and features for each Hindi sentence, with your "
        "corrections.",
    ),
    Format(
        "icon",
        "Chains (ICON columns)",
        "-chains.txt",
        Trait.CHAINS,
        "For anaphora resolvers and their scorers: a row for each Hindi word, with its tag, its "
        "chunk and the chains that it is in.",
    ),
    Format(
        "corefud",
        "Chains (CorefUD CoNLL-U)",
        "-chains.conllu",
        Trait.CHAINS,
        "For CorefUD's tools: the Hindi analysis, with each mention marked as an entity.",
    ),
    Format(
        "anusaaraka",
        "Anusaaraka's folder",
        "_tmp",
        Trait.LINKS | Trait.FOLDER,
        "For Anusaaraka: a folder for each sentence, with All_Resources.csv, Anchor_Facts.dat and "
        "the word lists. The Hindi is always in WX.",
    ),
    Format(
        "svg",
        "Figure of one pair (SVG)",
        "-figure.svg",
        _BOTH | Trait.ONE_PAIR,
        "For a paper: the pair with its links drawn. It is sharp at any size and needs no font.",
    ),
    Format(
        "png",
        "Figure of one pair (PNG)",
        "-figure.png",
        _BOTH | Trait.ONE_PAIR | Trait.WINDOW_ONLY,
        "For slides and word processors: the pair with its links drawn, fine enough for print.",
    ),
)
FORMATS = {each.name: each for each in _ALL}
