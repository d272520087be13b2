from pathlib import Path

import pytest

from rules.vocabulary import CATEGORIES, FACT_TYPES, PUNCTUATION, describe


@pytest.mark.parametrize(
    "name", ["", "id-rot", "kriya-object", "kriyA-_saMbanXI", "kriyA-in_sambanXI", "x-in_saMbanXI"]
)
def test_unknown_names(name):
    assert describe(name) is None


def test_a_prepositional_relation_is_described_with_its_preposition():
    described = describe("kriyA-due_to_saMbanXI")
    assert described.signature == "(kriyA-due_to_saMbanXI verb noun)"
    assert described.explanation == "A noun joined to the verb by the preposition due to."


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("praSnAwmaka_vAkya", [0]),
        ("id-root", [2]),
        ("viSeRya-of_saMbanXI", [2]),
        ("id-root-category-suffix-number", [5]),
        ("conjunction-components", [3, 4, 5]),
        ("affecting_id-affected_ids-wsd_group_root_mng", [3, 4, 5]),
    ],
)
def test_numbers_of_fields(name, counts):
    assert [count for count in range(6) if describe(name).accepts(count)] == counts


def test_the_reference_is_in_step():
    reference = (Path(__file__).parents[2] / "docs" / "facts.md").read_text(encoding="utf-8")
    for fact_type in FACT_TYPES.values():
        assert f"| `{fact_type.signature}` | {fact_type.explanation} |" in reference
    for value in (*CATEGORIES, *PUNCTUATION.values()):
        assert f"`{value}`" in reference
