"""Which dictionary is wanted, and where its pages are kept."""

import re
import zlib
from pathlib import Path
from string import ascii_uppercase
from urllib.parse import urlencode, urlsplit

from msgspec import Struct

from models.errors import SangamError
from models.folders import cache_folder

SITE = "https://bharatavani.in"
PAUSE_SECONDS = 2.0


class Fetch(Struct, frozen=True):
    dictionary: str
    """Its id, which follows `did=` in the address of its pages."""
    site: str = SITE
    skip: str = ""
    """The letters under which it has no words."""
    browser: Path | None = None
    afresh: bool = False
    pause: float = PAUSE_SECONDS

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9]{1,9}", self.dictionary):
            raise SangamError(
                "A dictionary's id is a number: it follows did= in the address of its pages."
            )
        if not re.fullmatch(r"https?://[\w.-]+(?::\d{1,5})?(?:/[!-~]*)?", self.site):
            raise SangamError(f"“{self.site}” is not a web address that begins with https://.")
        if not self.letters:
            raise SangamError("Every letter is left out, so there is nothing to fetch.")

    @property
    def letters(self) -> list[str]:
        return [letter for letter in ascii_uppercase if letter not in self.skip.upper()]

    @property
    def folder(self) -> Path:
        """Its name becomes the source of the entries."""
        site = f"{zlib.crc32(self.site.rstrip('/').encode()):x}"
        return cache_folder() / "bharatavani" / site / f"Bharatavani {self.dictionary}"

    @property
    def robots(self) -> str:
        return urlsplit(self.site)._replace(path="/robots.txt").geturl()

    def address(self, letter: str, page: int) -> str:
        query = {"did": self.dictionary, "language": "English", "letter": letter, "page": page}
        return f"{self.site.rstrip('/')}/dictionary-surf/?{urlencode(query)}"
