import shutil
from itertools import pairwise

import psutil
import pytest

from models.errors import SangamError
from models.formats.glossary.reading import read_glossary
from models.lexicon.bharatavani.fetching import fetch_pages
from models.lexicon.bharatavani.leftovers import browser_home
from models.lexicon.bharatavani.request import Fetch
from models.progress import silent
from tests.bharatavani import all_but, serving

WHOLE = ["दूत", "प्रेरित", "अक्ष", "आसमानी", "तट", "किनारा"]


@pytest.fixture
def site():
    with serving() as site:
        yield site


def wanted(site, letters="AB", dictionary="7", pause=0.0, **options):
    return Fetch(dictionary, site.address, all_but(letters), pause=pause, **options)


def senses(request, progress=silent):
    return [entry.hindi for entry in read_glossary([fetch_pages(request, progress)], "x").entries]


def test_every_page_is_asked_for_once_with_a_pause(site):
    assert senses(wanted(site, pause=0.05)) == WHOLE
    assert site.asked == ["A1", "A2", "A3", "B1"]
    assert all(later - earlier >= 0.05 for earlier, later in pairwise(site.times))


def test_a_fetch_goes_on_where_it_failed(site):
    site.failures = {"A2": [503], "A3": [500]}
    with pytest.raises(SangamError, match="page=3: the site answered 500; fetch again later"):
        senses(wanted(site))
    assert senses(wanted(site)) == WHOLE
    assert site.asked == ["A1", "A2", "A2", "A3", "A3", "B1"]
    site.pages["B"] = [[("Bat", "बल्ला")]]
    assert senses(wanted(site)) == WHOLE
    assert senses(wanted(site, afresh=True))[-1] == "बल्ला"


@pytest.mark.parametrize(("status", "tries"), [(429, 3), (403, 1)])
def test_a_refusal_ends_the_fetch(site, status, tries):
    site.failures = {"A1": [status] * 9}
    with pytest.raises(SangamError, match=f"answered {status}"):
        senses(wanted(site))
    assert site.asked == ["A1"] * tries


def test_a_page_with_no_entries_is_an_error(site):
    with pytest.raises(SangamError, match="letter=A&page=1: this page has no dictionary entries"):
        senses(wanted(site, dictionary="8"))
    assert site.asked == ["A1"]
    with pytest.raises(SangamError, match="no entries under Q, X"):
        senses(wanted(site, "ABQX"))
    site.pages["C"] = [[("Cat", "बिल्ली")], []]
    with pytest.raises(SangamError, match="letter=C&page=2: this page has no dictionary entries"):
        senses(wanted(site, "ABC"))


def test_a_site_that_ignores_the_page_number_is_noticed(site):
    site.pages["A"] = site.pages["B"] * 2
    with pytest.raises(SangamError, match="page=2: this page repeats"):
        senses(wanted(site))


def test_robots_txt_is_obeyed(site):
    site.robots = "User-agent: *\nDisallow: /dictionary-surf/\n"
    with pytest.raises(SangamError, match=r"robots\.txt asks"):
        senses(wanted(site))
    assert site.asked == []


def test_an_id_is_a_number(site):
    with pytest.raises(SangamError, match="id is a number"):
        wanted(site, dictionary="seven")


def test_a_missing_browser_is_named(site, tmp_path):
    site.scripted = True
    with pytest.raises(SangamError, match="nowhere: there is no such program"):
        senses(wanted(site, browser=tmp_path / "nowhere"))


@pytest.mark.skipif(
    not (shutil.which("chromium") and shutil.which("chromedriver")), reason="needs Chromium"
)
def test_pages_that_scripts_fill_come_through_the_browser(site):
    site.scripted = True
    request, before = wanted(site), set(psutil.Process().children())
    started = []

    def note_processes(stage, *_):
        if stage == "B, page 1" and not started:
            (driver,) = set(psutil.Process().children()) - before
            started.extend(driver.children(recursive=True))

    assert senses(request, note_processes) == WHOLE
    assert started
    psutil.wait_procs(started, 5)
    assert not [each for each in started if _lives(each)]
    assert not browser_home(request).exists()


def _lives(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
