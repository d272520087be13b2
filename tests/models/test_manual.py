import pytest

from models.bundled import MANUAL
from models.manual import HOME, Manual


@pytest.fixture
def manual(tmp_path):
    (tmp_path / "docs").mkdir()
    for name, text in {
        HOME: "# Tool\n[B](docs/b.md#sense) first\n\n[A](docs/a.md), [B](docs/b.md)",
        "CHANGELOG.md": "# Changelog\n",
        "LICENSE": "Free <year>",
        "docs/a.md": "# Banks\nA sense of `<b>` किनारा.\n\n## What's `new`?\n## Twice\n## Twice\n",
        "docs/b.md": "# Rivers\n## Sense\n<script>\n[up](../README.md) [here](#sense) "
        "[out](https://example.org/) ![seen](p.png)\n\n| Key |\n|---|\n| F7 |\n",
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return Manual(tmp_path)


def test_pages_come_in_the_order_of_the_readme_and_have_githubs_anchors(manual):
    assert list(manual.pages) == [HOME, "docs/a.md", "docs/b.md", "CHANGELOG.md", "LICENSE"]
    assert [each.address for each in manual.pages["docs/a.md"].sections] == [
        "docs/a.md",
        "docs/a.md#whats-new",
        "docs/a.md#twice",
        "docs/a.md#twice-1",
    ]


def test_links_are_resolved_and_markup_stays_text(manual):
    page = manual.pages["docs/b.md"]
    assert page.links == [HOME, "docs/b.md#sense", "docs/p.png"]
    assert "&lt;script&gt;" in page.html
    assert "<td>F7</td>" in page.html
    assert "&lt;year&gt;" in manual.pages["LICENSE"].html


@pytest.mark.parametrize(
    ("query", "addresses"),
    [
        ("SENSE", ["docs/b.md#sense", "docs/a.md"]),
        ("rivers f7", ["docs/b.md#sense"]),
        ("किनारा", ["docs/a.md"]),
        ("किनारा f7", []),
        (" ", []),
    ],
)
def test_search(manual, query, addresses):
    assert [hit.address for hit in manual.search(query)] == addresses


def test_every_link_in_the_real_manual_leads_somewhere():
    pages = Manual(MANUAL).pages
    known = {section.address for page in pages.values() for section in page.sections}
    known |= {
        f"docs/{path.relative_to(MANUAL / 'docs').as_posix()}"
        for path in MANUAL.glob("docs/**/*.png")
    }
    assert not [(name, to) for name, page in pages.items() for to in page.links if to not in known]
