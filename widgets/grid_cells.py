"""What each cell of the grid says."""

from dataclasses import dataclass
from enum import Enum

from models.alignment.anchors import AnchorKind
from models.alignment.standing import LinkState
from models.corpus.pair import Language, Link
from models.resources.anchors import Anchors, anchors_in
from models.resources.protocol import Proposal, ResourceInfo
from models.text.scripts import show
from widgets.shown import Shown
from widgets.signs import Mark


class Look(Enum):
    """A cell's sign, the name of its colour in the theme, and what they mean."""

    PLAIN = (None, "text", "")
    QUIET = (None, "muted", "")
    AGREES = (Mark.TICK, "good", "Agrees with the reference")
    PARTLY = (Mark.NEAR, "good", "Agrees in part with the reference")
    DIFFERS = (Mark.CROSS, "caution", "Differs from the reference")
    ABSENT = (Mark.DASH, "muted", "Not found in the Hindi sentence")
    FAILED = (Mark.ALERT, "bad", "")
    CONFIRMED = (Mark.TICK, "good", "Confirmed")
    ACCEPTED = (Mark.DOT, "special", "Accepted for its confidence, not checked")
    SUGGESTED = (Mark.RING, "muted", "Suggested")
    FLAGGED = (Mark.ALERT, "caution", "The text was edited: check this link again")
    DISPUTED = (Mark.UNEQUAL, "bad", "Annotators differ here: see the Team page (Ctrl+8)")
    WRONG = (Mark.CROSS, "bad", "The reference is wrong here")
    STARTING = (Mark.DOT, "accent", "One candidate, which no other word claims")
    POTENTIAL = (Mark.HALF, "accent", "Several candidates, or one that another word claims")


@dataclass(frozen=True)
class Cell:
    text: str = ""
    look: Look = Look.PLAIN
    detail: str = ""
    offers: tuple[Link, ...] = ()
    """What a click adopts, best first."""


_LINK_LOOKS = {
    LinkState.CONFIRMED: Look.CONFIRMED,
    LinkState.ACCEPTED: Look.ACCEPTED,
    LinkState.SUGGESTED: Look.SUGGESTED,
    LinkState.FLAGGED: Look.FLAGGED,
    LinkState.DISPUTED: Look.DISPUTED,
    LinkState.WRONG_REFERENCE: Look.WRONG,
}


def source_cells(shown: Shown) -> list[Cell]:
    words = shown.results.analysis.english if shown.results.analysis else ()
    return [
        Cell(form, detail=f"{words[at].lemma}, {words[at].pos}" if words else "")
        for at, form in enumerate(shown.pair.english.forms)
    ]


def reference_cells(shown: Shown) -> list[Cell]:
    cells = [Cell()] * len(shown.pair.english.forms)
    for each in shown.links:
        text = shown.phrase(Language.HINDI, each.link.hindi)
        if each.state is LinkState.WRONG_REFERENCE:
            text = f"{text} → {show(each.intended, shown.script)}".strip()
        detail = "" if each.state.decided else f"Confidence {each.confidence:.0%}"
        for at in each.link.english:
            cells[at] = Cell(text or "no counterpart", _LINK_LOOKS[each.state], detail)
    return cells


def resource_cells(shown: Shown, info: ResourceInfo) -> list[Cell]:
    count = len(shown.pair.english.forms)
    output = shown.results.outputs.get(info.name)
    if output is None:
        return [Cell("…", Look.QUIET, "Not computed yet")] * count
    cells = [Cell()] * count
    if info.name == Anchors.info.name:
        for anchor in anchors_in(output, count):
            offers = tuple(Link(anchor.english, group) for group in anchor.candidates)
            look = {AnchorKind.STARTING: Look.STARTING, AnchorKind.POTENTIAL: Look.POTENTIAL}
            detail = " / ".join(shown.phrase(Language.HINDI, group) for group in anchor.candidates)
            for at in anchor.english:
                cells[at] = Cell(anchor.kind, look.get(anchor.kind, Look.QUIET), detail, offers)
    else:
        by_word: dict[int, list[Proposal]] = {}
        for proposal in output.proposals:
            for at in proposal.english:
                by_word.setdefault(at, []).append(proposal)
        for at, proposals in by_word.items():
            cells[at] = _proposal_cell(shown, at, proposals, info.annotates)
    if output.error:
        failed = Cell("error", Look.FAILED, output.error)
        for at in output.failed or range(count):
            if not cells[at].text:
                cells[at] = failed
    return cells


def proposal_text(shown: Shown, proposal: Proposal) -> str:
    """The reference's own words where the proposal is found there."""
    return shown.phrase(Language.HINDI, proposal.hindi) or show(proposal.meaning, shown.script)


def _annotated(shown: Shown, proposal: Proposal) -> str:
    parts = shown.phrase(Language.HINDI, proposal.hindi), show(proposal.meaning, shown.script)
    return " → ".join(filter(None, parts))


def _proposal_cell(shown: Shown, at: int, proposals: list[Proposal], annotates: bool) -> Cell:
    found = [proposal for proposal in proposals if proposal.hindi]
    standing = shown.link_at(Language.ENGLISH, at)
    if not found:
        look = Look.ABSENT
    elif standing is None:
        look = Look.PLAIN
    elif any(proposal.hindi == standing.link.hindi for proposal in found):
        look = Look.AGREES
    elif any(set(proposal.hindi) & set(standing.link.hindi) for proposal in found):
        look = Look.PARTLY
    else:
        look = Look.DIFFERS
    text_of = _annotated if annotates else proposal_text
    texts = dict.fromkeys(text_of(shown, proposal) for proposal in found or proposals)
    details = (
        " · ".join(
            filter(
                None,
                [
                    f"{shown.phrase(Language.ENGLISH, proposal.english)}: "
                    f"{show(proposal.meaning, shown.script) or proposal_text(shown, proposal)}",
                    proposal.origin,
                    f"{proposal.score:.0%}" if proposal.hindi else "",
                ],
            )
        )
        for proposal in proposals
    )
    offers = tuple(dict.fromkeys(Link(proposal.english, proposal.hindi) for proposal in found))
    return Cell(" / ".join(texts), look, "\n".join(details), offers)
