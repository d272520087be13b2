"""Pharaoh links: a line for each pair, `i-j` counted from 0."""

from collections.abc import Iterable


def pharaoh(cells: Iterable[tuple[int, int]]) -> str:
    return " ".join([f"{english}-{hindi}" for english, hindi in sorted(cells)])
