from app.registry import Roster


def test_the_folder_has_a_row_for_each_column_and_the_anchors_by_group(
    sangam, project_path, tmp_path
):
    assert sangam("export", project_path, "--format", "anusaaraka", "--output", tmp_path)[0] == 0
    folder = tmp_path / "2.6"  # The king drank water. राजा ने पानी पिया।
    table = (folder / "All_Resources.csv").read_text()
    rows = dict(line.split(",", 1) for line in table.splitlines())
    assert {each.info.csv_label for each in Roster().resources()} - {""} <= rows.keys()
    assert list(rows)[-5:] == ["Potential", "Current", "N1_Layer", "Suggested", "Confirmed"]
    assert rows["N1_Layer"] == "0,1,4,3"
    assert (folder / "anchor.dat").read_text().splitlines() == [
        "(iter-type-eng_g_id-h_g_id 1 unknown 1 0)",
        "(iter-type-eng_g_id-h_g_id 1 anchor 2 1)",
        "(iter-type-eng_g_id-h_g_id 1 anchor 3 4)",
        "(iter-type-eng_g_id-h_g_id 1 anchor 4 3)",
        "(hindi_head_id-grp_ids 1 1 2)",
        "(hindi_head_id-grp_ids 3 3)",
        "(hindi_head_id-grp_ids 4 4)",
    ]
