from models.alignment.queue import teaching_order


def test_a_doubt_shared_by_many_comes_first_but_is_not_asked_again_and_again():
    sure, rare, other = [("king", 0.0)], [("apostle", 0.5)], [("river", 0.5)]
    common = [("bank", 0.5)]
    assert teaching_order([sure, rare, common, common, common, other, other])[:3] == [2, 5, 1]
    assert teaching_order([sure, rare]) == [1, 0]
    assert teaching_order([]) == []
