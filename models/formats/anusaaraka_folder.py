"""The files of one sentence's folder in Anusaaraka's output."""

from collections.abc import Iterable, Sequence

from models.alignment.anchors import AnchorKind
from models.alignment.standing import usable_links
from models.corpus.pair import Link, Pair
from models.formats.anchor_facts import (
    POTENTIAL_ROW,
    STARTING_ROW,
    anchors_of_table,
    format_anchor_facts,
)
from models.formats.anchor_groups import format_anchor_groups, groups_by_head
from models.formats.clips_facts import format_field
from models.formats.resource_table import format_table
from models.resources.anchors import Anchors
from models.resources.glossary import Glossary
from models.resources.protocol import Proposal, ResourceInfo
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.resources.transliteration import Transliteration
from models.text import wx
from models.text.tokens import word_ids


def sentence_files(pair: Pair, results: Results, columns: Sequence[ResourceInfo]) -> dict[str, str]:
    """Each file's name and text. In the table, the columns drawn from the anchors follow them.

    With no columns, the decisions are the starting anchors.
    """
    english_ids, hindi_ids = word_ids(pair.english.forms), word_ids(pair.hindi.forms)

    def by_word_id(links: Iterable[Link | Proposal]) -> list[Link]:
        numbered = (
            Link(
                tuple(word for at in link.english if (word := english_ids[at])),
                tuple(word for at in link.hindi if (word := hindi_ids[at])),
            )
            for link in links
        )
        return [link for link in numbered if link.english and link.hindi]

    anchors = results.proposals(Anchors.info.name)
    standing = usable_links(pair, results.proposals(Suggestions.info.name))
    confirmed = by_word_id(each.link for each in standing if each.state.decided)
    own = {
        info: by_word_id(results.proposals(info.name))
        for info in columns
        if info not in (Anchors.info, Suggestions.info)
    }
    rows = {
        **{it.csv_label: row for it, row in own.items() if Anchors.info.name not in it.reads},
        POTENTIAL_ROW: by_word_id(p for p in anchors if p.origin == AnchorKind.POTENTIAL),
        STARTING_ROW: by_word_id(p for p in anchors if p.origin == AnchorKind.STARTING),
        **{it.csv_label: row for it, row in own.items() if Anchors.info.name in it.reads},
        Suggestions.info.csv_label: by_word_id(each.link for each in standing),
        "Confirmed": confirmed,
    }
    if not columns:
        rows = {STARTING_ROW: confirmed, "Confirmed": confirmed}
    words = [word for word in english_ids if word]
    numbered_anchors = anchors_of_table(words, rows)
    groups = groups_by_head(pair.hindi.forms, results.analysis.hindi) if results.analysis else {}
    return {
        "E_sentence": f"{pair.english.text}\n",
        "H_sentence": f"{wx.encode(pair.hindi.text)}\n",
        "E_wordid-word_mapping.dat": _mapping("E", english_ids, pair.english.forms),
        "H_wordid-word_mapping.dat": _mapping("H", hindi_ids, map(wx.encode, pair.hindi.forms)),
        # Anusaaraka's own spelling of the name.
        "Tranliterated_words_first_run.dat": transliteration_facts(
            pair, results.proposals(Transliteration.info.name)
        ),
        "Tech_dict_lookup.dat": glossary_facts(pair, results.proposals(Glossary.info.name)),
        "All_Resources.csv": format_table(len(words), rows),
        "Anchor_Facts.dat": format_anchor_facts(numbered_anchors),
        "anchor.dat": format_anchor_groups(numbered_anchors, groups),
    }


def transliteration_facts(pair: Pair, proposals: Iterable[Proposal]) -> str:
    """A fact for each spelling found in the reference. An underscore joins several words."""

    def value(phrase: str) -> str:
        return format_field(phrase.replace(" ", "_"))

    facts = (
        f"(E_word-H_word\t{value(pair.english.phrase(proposal.english))}"
        f"\t{value(wx.encode(pair.hindi.phrase(proposal.hindi)))})\n"
        for proposal in proposals
        if proposal.hindi
    )
    return "".join(dict.fromkeys(facts))


def glossary_facts(pair: Pair, proposals: Iterable[Proposal]) -> str:
    """A fact for each term found in the reference. `mfs` parts the English from the Hindi."""

    def values(forms: Iterable[str]) -> str:
        return " ".join(map(format_field, forms))

    facts = (
        f"(E_word-mfs-H_word\t{values(pair.english.forms[at] for at in proposal.english)}\tmfs"
        f"\t{values(wx.encode(pair.hindi.forms[at]) for at in proposal.hindi)})\n"
        for proposal in proposals
        if proposal.hindi
    )
    return "".join(dict.fromkeys(facts))


def _mapping(side: str, ids: Sequence[int | None], forms: Iterable[str]) -> str:
    return "".join(
        f"({side}_wordid-word\t{word}\t{format_field(form)})\n"
        for word, form in zip(ids, forms, strict=True)
        if word
    )
