"""ZIP archives and XML, opened within limits that a bomb cannot meet."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from models.errors import LineError, SangamError

if TYPE_CHECKING:
    from lxml.etree import _Element

type Element = _Element

MAX_UNPACKED_BYTES = 1024**3
MAX_PACKING = 200
"""How many times its own size an archive may unpack to, once it is past the harmless size."""
_HARMLESS_BYTES = 32 * 1024**2
_MAX_DEPTH = 256  # libxml2's own limit.


@contextmanager
def open_archive(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            # zipfile unpacks no more of a member than the size that is declared here.
            size = sum(member.file_size for member in archive.infolist())
            allowed = max(_HARMLESS_BYTES, MAX_PACKING * path.stat().st_size)
            if size > min(allowed, MAX_UNPACKED_BYTES):
                raise SangamError(
                    f"{path}: the file would unpack to {size // 1024**2:,} MB; the limit is "
                    f"1 GB, and {MAX_PACKING} times the size of the file."
                )
            yield archive
    except (BadZipFile, ZlibError, EOFError, OSError, RuntimeError) as error:
        raise damaged(path) from error


def damaged(path: Path) -> SangamError:
    return SangamError(f"{path}: the file is damaged or incomplete; save it again.")


def local_name(element: Element) -> str:
    """The tag without its namespace."""
    return str(element.tag).rpartition("}")[2]


def xml_elements(stream: IO[bytes], path: Path, *names: str) -> Iterator[Element]:
    """The outermost elements of these names, in any namespace. Each is emptied after its turn."""
    from lxml import etree

    tags = [f"{{*}}{name}" for name in names]
    events = etree.iterparse(
        stream, tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True
    )
    try:
        for count, (_, element) in enumerate(events):
            if not count:
                declared = element.getroottree().docinfo.internalDTD
                if declared is not None and declared.entities():
                    raise _declares_entities(path)
            if len(tags) == 1 or next(element.iterancestors(tags), None) is None:
                yield element
                element.clear()
    except etree.XMLSyntaxError as error:
        cause = error.msg.partition(", line ")[0].strip()
        if "amplification" in cause:
            raise _declares_entities(path) from error
        if "depth" in cause:
            cause = f"it is nested deeper than the limit of {_MAX_DEPTH}"
        raise LineError(path, error.lineno or 1, f"the XML cannot be read ({cause}).") from error


def _declares_entities(path: Path) -> SangamError:
    return SangamError(f"{path}: the XML declares entities of its own, which are not allowed.")
