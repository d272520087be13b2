"""Letter by letter and page by page. Each page is kept, so the next try goes on from there."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from models.errors import SangamError
from models.formats.glossary.bharatavani import Page, read_page
from models.formats.writing import write_whole
from models.lexicon.bharatavani.request import Fetch
from models.lexicon.bharatavani.site import Site
from models.progress import Progress
from models.text.files import read_text

MAX_PAGES = 2_000
"""Under one letter."""


def fetch_pages(request: Fetch, progress: Progress) -> Path:
    """Returns the folder, once it holds every page."""
    request.folder.mkdir(parents=True, exist_ok=True)
    if request.afresh:
        for kept in request.folder.glob("*.html"):
            kept.unlink()
    tick: Callable[[], object]
    empty = ""
    with ExitStack() as stack:
        site = Site(request, stack, lambda: tick())
        for done, letter in enumerate(request.letters):
            number, last, before = 0, 1, None
            while number < last:
                number += 1
                tick = partial(progress, f"{letter}, page {number}", done, len(request.letters))
                tick()
                before = _page(request, site, letter, number, before)
                if not before.entries and (number > 1 or not done):
                    raise SangamError(
                        f"{request.address(letter, number)}: this page has no dictionary entries; "
                        "check it in your browser, for the id may be wrong or the site changed."
                    )
                empty += letter * (not before.entries)
                last = max(last, before.last if before.entries else 1)
    if empty:
        raise SangamError(
            f"{request.address(empty[0], 1)}: there are no entries under {', '.join(empty)}; if "
            f"the dictionary has no such words, fetch again and skip {request.skip.upper()}{empty}."
        )
    return request.folder


def _page(request: Fetch, site: Site, letter: str, number: int, before: Page | None) -> Page:
    file, address = request.folder / f"{letter}-{number}.html", request.address(letter, number)
    if file.is_file():
        return read_page(read_text(file))
    html = site.html(address)
    page = read_page(html)
    if before and page.entries == before.entries:
        raise SangamError(f"{address}: this page repeats the one before; the site has changed.")
    if page.last > MAX_PAGES:
        raise SangamError(f"{address}: a letter may not have more than {MAX_PAGES:,} pages.")
    if page.entries:
        write_whole(file, [html.replace("\0", "")])
    return page
