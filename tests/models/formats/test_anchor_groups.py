from models.alignment.anchors import Anchor, AnchorKind
from models.formats.anchor_groups import format_anchor_groups


def test_candidates_are_named_by_their_groups_heads():
    anchors = [
        Anchor((1, 2), AnchorKind.STARTING, ((3, 4),)),
        Anchor((3,), AnchorKind.POTENTIAL, ((2,), (5,))),
    ]
    assert format_anchor_groups(anchors, {1: [1, 2], 3: [3, 4], 5: [5]}).splitlines() == [
        "(iter-type-eng_g_id-h_g_id 1 anchor 1 3)",
        "(iter-type-eng_g_id-h_g_id 1 anchor 2 3)",
        "(iter-type-eng_g_id-h_g_id 1 potential 3 1 5)",
        "(hindi_head_id-grp_ids 1 1 2)",
        "(hindi_head_id-grp_ids 3 3 4)",
        "(hindi_head_id-grp_ids 5 5)",
    ]
