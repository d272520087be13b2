"""The linguist's own translations of new sentences. The tag and fields are a file format."""

from collections.abc import Iterable

from models.corpus.decisions import Decision, Verdict


class PostEdit(Decision, frozen=True, tag="post-edit"):
    """Replaces any earlier post-edit of this English."""

    english: str
    hindi: str | None
    """None where the post-edit is removed."""
    system: str = ""
    """Whose translation was edited."""

    def verdict(self) -> Verdict:
        return Verdict(f"Post-edit of “{self.english}”", self.hindi or "No post-edit")


def post_edits_in_force(decisions: Iterable[PostEdit]) -> list[PostEdit]:
    """In the order in which they were first made."""
    return [edit for edit in {each.english: each for each in decisions}.values() if edit.hindi]
