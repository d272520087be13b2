"""Project files as earlier versions of Sangam wrote them."""

import sqlite3
from contextlib import closing
from pathlib import Path


def format_1(path: Path) -> Path:
    script = (Path(__file__).parent / "samples" / "format1.sql").read_text("utf-8")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {script}")
    return path
