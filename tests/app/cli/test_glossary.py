import pytest

from models.corpus.decisions import LexiconChange
from models.lexicon.review import rewording, typed_entry
from models.store.project import Project
from tests.bharatavani import all_but, serving

GLOSSARY = (
    "Bank (river) <> 1. wata 2. kinArA\nKing <> nareSa, rAjA\nRiver <> naxI\nRupee <> sikkA\n"
)


@pytest.fixture
def lexicon(sangam, project_path, tmp_path):
    """Runs `sangam lexicon` on a project that has imported the glossary."""
    (tmp_path / "story.txt").write_text(GLOSSARY)

    def run(command, *arguments):
        return sangam("lexicon", command, project_path, *arguments)

    assert run("import", tmp_path / "story.txt") == (0, "", "story.txt: 6 new entries.\n")
    return run


def listed(lexicon, *conditions):
    return [line.split("\t")[1] for line in lexicon("export", *conditions)[1].split("\n")[1:-1]]


def test_an_import_keeps_the_order_and_is_one_step_of_undo(lexicon, project_path):
    assert listed(lexicon) == ["तट", "किनारा", "नरेश", "राजा", "नदी", "सिक्का"]
    with Project(project_path) as project:
        assert project.history.undo().name == "Import glossary story.txt"
    assert lexicon("export") == (1, "", "The lexicon is empty.\n")


def test_importing_again_overrides_nothing(lexicon, project_path, tmp_path):
    assert lexicon("reject", "--hindi", "नरेश")[2] == "Done: Reject entry King – नरेश.\n"
    assert lexicon("remove", "--english", "river")[0] == 0
    with Project(project_path) as project:
        coin = next(entry for entry in project.lexicon() if entry.english == "Rupee")
        edit = rewording(coin, typed_entry(coin, "Rupee", "रुपया", coin.domain))
        project.history.record("Edit", [(None, change) for change in edit])
        before = project.decisions(LexiconChange)
    said = "3 already in the lexicon, 2 kept out as rejected or reworded, 1 kept out as removed"
    assert lexicon("import", tmp_path / "story.txt")[2] == f"story.txt: 0 new entries, {said}.\n"
    edition = (tmp_path / "story.txt").rename(tmp_path / "story-2.txt")
    assert "King\tनरेश\tstory-2\tStays out" in lexicon("import", edition, "--preview")[1]
    with Project(project_path) as project:
        assert project.decisions(LexiconChange) == before
    lexicon("import", edition, "--domain", "story", "--restore")
    assert set(listed(lexicon, "--status", "accepted")) == {"तट", "किनारा", "राजा", "नदी", "रुपया"}


def test_proposals_are_reviewed_in_a_table_or_by_conditions(lexicon, tmp_path):
    table = tmp_path / "water.csv"
    table.write_text("water,पानी\ndeep,गहरा\ndrink,पीना\n", encoding="utf-8")
    lexicon("import", table, "--proposed")
    lexicon("export", "--status", "proposed", "--output", table)
    reviewed = table.read_text("utf-8").replace("proposed", "Rejected", 1)
    table.write_text(reviewed, encoding="utf-8")
    assert "1 new entry, 2 already" in lexicon("import", table)[2]
    assert lexicon("accept", "--domain", "water")[2] == "Done: Accept 2 entries.\n"
    assert listed(lexicon, "--domain", "water", "--status", "accepted") == ["गहरा", "पीना"]
    assert lexicon("remove")[0] == lexicon("remove", "--source", "none")[0] == 1
    assert lexicon("add", "sat", "बैठा")[0] == 0
    assert listed(lexicon, "--domain", "") == ["बैठा"]


def test_the_glossary_is_cut_down_to_the_corpus(lexicon, sangam, project_path, tmp_path):
    lookup = "Bank <> kinArA\nKing <> rAjA\nRiver <> naxI\n"
    assert lexicon("export", "--format", "lookup")[1] == lookup
    numbered = lexicon("export", "--format", "lookup-numbered", "--english", "king")[1]
    assert numbered == "King <> rAjA <> 3\nKing <> rAjA <> 6\n"
    assert lexicon("export", "--format", "usage")[1].split("\n")[1:] == [
        "Bank\tकिनारा (1)\t2\t1\t2",
        "River\tनदी (2)\t2\t2\t",
        "King\tराजा (2)\t2\t2\t",
        "Rupee\tसिक्का (0)\t1\t0\t2",
        "",
    ]
    assert lexicon("export", "--format", "usage", "--output", tmp_path / "use.xlsx")[0] == 0
    lexicon("add", "zebra", "ज़ेबरा")
    assert (
        lexicon("export", "--format", "usage", "--english", "zebra")[2] == "Exported 0 entries.\n"
    )
    folder = tmp_path / "story_tmp"
    assert sangam("export", project_path, "--format", "anusaaraka", "--output", folder)[0] == 0
    assert "\nTech Dict,0,0,0,0,4,0,0,2\n" in (folder / "2.1/All_Resources.csv").read_text()
    assert "\tbank\tmfs\tkinAre)" in (folder / "2.1/Tech_dict_lookup.dat").read_text()


def test_a_fetched_dictionary_is_imported(lexicon):
    with serving() as site:
        status, _, said = lexicon("fetch", "7", "--site", site.address, "--skip", all_but("B"))
    assert (status, said) == (0, "Bharatavani 7: 2 new entries.\n")
    assert listed(lexicon, "--source", "Bharatavani 7") == ["तट", "किनारा"]


def test_an_entry_is_added_only_with_hindi_as_its_hindi(lexicon):
    assert "changed places" in lexicon("add", "किनारा", "bank")[2]
    assert "give it in Devanagari" in lexicon("add", "bank", "kinArA")[2]
    assert lexicon("add", "Linux kernel", "Linux")[0] == 0
    assert lexicon("add", "processor", "CPU")[0] == 0
