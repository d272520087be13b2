from models.corpus.decisions import OutsideOutput
from models.formats.parallel import read_corpus

HEADER = "English_word_ids,1,2,3\n"


def write(folder, **files):
    folder.mkdir(parents=True)
    texts = {"E_sentence": "Ram came home.\n", "H_sentence": "rAma Gara AyA.\n", **files}
    for name, text in texts.items():
        path = folder / (name if name.endswith("sentence") else f"{name}.csv")
        path.write_text(text, encoding="utf-8", newline="\r\n")
    return folder


def rows(reading):
    made = (decision for _, decision in reading.documents[0].decisions)
    return {it.system: it.cells for it in made if isinstance(it, OutsideOutput)}


def test_sentences_come_in_their_order_and_a_missing_translation_keeps_its_place(tmp_path):
    write(tmp_path / "story_tmp/2.10", E_sentence="Go.", H_sentence="jAo.")
    (write(tmp_path / "story_tmp/2.9", E_sentence="Sit.") / "H_sentence").unlink()
    write(tmp_path / "story_tmp/2.1")
    (document,) = read_corpus([tmp_path / "story_tmp"]).documents
    assert (document.name, document.english) == ("story", ["Ram came home.", "Sit.", "Go."])
    assert document.hindi == ["राम घर आया.", "", "जाओ."]


def test_the_second_run_replaces_the_rows_of_the_first(tmp_path):
    folder = write(
        tmp_path / "2.1",
        All_Resources=HEADER + "K_dict,1,0,0\nK_root,0,3,0\n",
        srun_All_Resources=HEADER + "K_dict,1,(~,2 3)\n",
    )
    assert rows(read_corpus([folder])) == {
        "K_dict (Anusaaraka)": ((0, 0), (1, 1), (1, 2), (2, 1), (2, 2)),
        "K_root (Anusaaraka)": ((1, 2),),
    }


def test_damaged_tables_cost_only_themselves_and_are_counted(tmp_path):
    for number in range(1, 8):
        write(tmp_path / f"2.{number}", All_Resources="damaged")
    reading = read_corpus([tmp_path])
    assert (len(reading.documents[0].english), rows(reading)) == (7, {})
    assert "2.1" in reading.warnings[0] and reading.warnings[-1].startswith("2 more")
