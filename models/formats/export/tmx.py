"""TMX 1.4, the translation memory that translators' tools exchange."""

from collections.abc import Iterable, Iterator

from models.corpus.pair import Language
from models.formats.export.entry import Entry
from models.formats.export.markup import HINDI_TAGS, xml_text


def tmx_text(entries: Iterable[Entry], version: str) -> Iterator[str]:
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n'
        f'<header creationtool="Sangam" creationtoolversion="{version}" segtype="sentence" '
        'o-tmf="Sangam" adminlang="en" srclang="en" datatype="plaintext"/>\n<body>\n'
    )
    for entry in entries:
        hindi = HINDI_TAGS[entry.script]
        note = entry.pair.annotation.note
        yield (
            f'<tu tuid="{entry.number}">\n'
            + (f"  <note>{xml_text(note)}</note>\n" if note else "")
            + f'  <prop type="x-document">{xml_text(entry.document)}</prop>\n'
            f'  <tuv xml:lang="en"><seg>{xml_text(entry.text(Language.ENGLISH))}</seg></tuv>\n'
            f'  <tuv xml:lang="{hindi}"><seg>{xml_text(entry.text(Language.HINDI))}</seg></tuv>\n'
            "</tu>\n"
        )
    yield "</body>\n</tmx>\n"
