"""Bundled tables, kept as compressed JSON."""

import gzip
from pathlib import Path

import msgspec


def unpack[Table](path: Path, shape: type[Table]) -> Table:
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=shape)


def pack(path: Path, table: object) -> None:
    """The same table always gives the same bytes."""
    path.write_bytes(gzip.compress(msgspec.json.encode(table, order="deterministic"), mtime=0))
