"""Updating a document from a revised version of its file."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from app.earlier_versions import Earlier
from app.replacing import new_pairs
from models.corpus.comparing import Line, gaps, kin, matches, patches
from models.corpus.decisions import ConfirmBead, Decision, Flag, Revise
from models.corpus.document import Document
from models.corpus.drafts import Draft
from models.corpus.merging import Merged, merge
from models.corpus.pair import Language, Pair
from models.corpus.record import Made, credited
from models.corpus.replacement import NewPair, Replacement, Run
from models.corpus.revision import Difference, Kind, Revision
from models.corpus.rewording import revised_drafts
from models.errors import SangamError
from models.progress import Progress, silent
from models.store.history import Change
from models.store.project import DocumentInfo, Project


def compare(project: Project, earlier: Earlier, document: Document) -> Revision:
    """What `revise_all` would do."""
    return _plan(project, earlier.document, document, silent)[0]


def revise_all(
    project: Project,
    revised: Sequence[tuple[Earlier, Document]],
    added: Sequence[Document],
    progress: Progress = silent,
) -> tuple[Change, list[Revision]]:
    """Updates some documents and adds others, as one step of undo."""
    if not revised:
        return project.history.add_documents(added, progress), []
    revisions, replacements = [], []
    made: list[tuple[int | None, Decision]] = []
    claimed: dict[int, Document] = {}
    for earlier, document in revised:
        if (rival := claimed.setdefault(earlier.document.id, document)) is not document:
            raise SangamError(
                f"{rival.name} and {document.name} are both versions of {earlier.document.name}; "
                "import one of them."
            )
        revision, replacement, record = _plan(project, earlier.document, document, progress)
        revisions.append(revision)
        replacements.append(replacement)
        made += [(None, record), *(each for each in document.decisions if each[0] is None)]
    progress("Saving", 0, 0)
    count = len(revised) + len(added)
    name = f"Update {revisions[0].name if count == 1 else f'{count} documents'}"
    return project.history.replace_pairs(name, replacements, made, added, progress), revisions


def _plan(
    project: Project, stored: DocumentInfo, document: Document, progress: Progress
) -> tuple[Revision, Replacement, Revise]:
    if not project.is_whole(stored.id):
        raise SangamError(
            f"This project holds only a part of {stored.name}; "
            "update it in the project that the part came from."
        )
    progress("Comparing", 0, 0)
    base, theirs = project.file_lines(stored.id), document.lines()
    standing = project.lines(stored.id)
    ids, ours = list(standing), list(standing.values())
    merged = merge(base, ours, theirs)
    same = matches(ours, merged.lines)
    stretches = list(gaps(same, len(ours), len(merged.lines)))
    heirs: dict[int, list[int]] = {row: [] for gone, _ in stretches for row in gone}
    for row, heir in kin(ours, merged.lines, same):
        heirs[row].append(heir)
    retired = [ids[row] for row in heirs]
    old = [pair for pairs in project.batches(np.array(retired)) for pair in pairs]
    progress("Carrying the decisions over", 0, 0)
    lines = {row: merged.lines[row] for _, come in stretches for row in come}
    drafts = revised_drafts(
        lines, list(zip(old, heirs.values(), strict=True)), tokenized=stored.tokenized
    )
    numbers = [merged.numbers[row] for row in lines]
    typed = [(document.hindi[n], document.hindi_as_typed[n]) for n in numbers if n is not None]
    pairs = new_pairs(project, old, drafts, typed)
    confirmed = project.made(retired, ConfirmBead)
    new = dict(zip(lines, _completed(pairs, drafts, numbers, document, confirmed), strict=True))
    runs = [Run.over(ids, gone, [new[row] for row in come]) for gone, come in stretches]
    differences = [
        *_differences(stretches, ours, dict(zip(heirs, old, strict=True)), heirs, merged, new),
        *_conflicts(merged, ours, theirs),
    ]
    return (
        Revision(stored.name, len(same), tuple(differences)),
        Replacement(stored.id, retired, runs),
        Revise(project.document_uid(stored.id), patches(base, theirs)),
    )


def _completed(
    pairs: Sequence[NewPair],
    drafts: Sequence[Draft],
    numbers: Sequence[int | None],
    document: Document,
    confirmed: dict[int, list[Made]],
) -> Iterator[NewPair]:
    """With what came in the file, where the tokens are the file's; the linguist's outranks it."""
    brought: dict[int | None, list[Decision]] = defaultdict(list)
    for number, decision in document.decisions:
        brought[number].append(decision)
    english, hindi = (language.tokenizer(tokenized=document.tokenized) for language in Language)
    uses = Counter(source for draft in drafts for source in draft.sources)
    for pair, draft, number in zip(pairs, drafts, numbers, strict=True):
        made = list(pair.decisions)
        if (
            number is not None
            and number in brought
            and list(pair.english.forms) == english.words(document.english[number])
            and list(pair.hindi.forms) == hindi.words(document.hindi[number])
        ):
            made[:0] = brought[number]
        if [(each in confirmed, uses[each]) for each in draft.sources] == [(True, 1)]:
            made += credited(confirmed[min(draft.sources)][-1:])
        yield replace(pair, decisions=made)


def _differences(
    stretches: Sequence[tuple[range, range]],
    ours: Sequence[Line],
    old: dict[int, Pair],
    heirs: dict[int, list[int]],
    merged: Merged,
    new: dict[int, NewPair],
) -> Iterator[Difference]:
    parents: dict[int, list[int]] = defaultdict(list)
    for row, rows in heirs.items():
        for heir in rows:
            parents[heir].append(row)
    for gone, come in stretches:
        for row in gone:
            if not heirs[row]:
                made = old[row].annotation
                decided = any((made.links, made.flagged, made.corrections, made.note, made.words))
                yield Difference(Kind.REMOVED, row + 1, None, ours[row], None, decided=decided)
        for row in come:
            line, number = merged.lines[row], merged.numbers[row]
            before = _together(ours, parents[row])
            yield Difference(
                Kind.ADDED if not before else Kind.MOVED if before == line else Kind.CHANGED,
                parents[row][0] + 1 if before else None,
                None if number is None else number + 1,
                before,
                line,
                tuple(_in_words(new[row], it) for it in new[row].decisions if isinstance(it, Flag)),
            )


def _conflicts(
    merged: Merged, ours: Sequence[Line], theirs: Sequence[Line]
) -> Iterator[Difference]:
    for each in merged.conflicts:
        old_line, new_line = (rows[0] + 1 if rows else None for rows in (each.ours, each.theirs))
        old, new = _together(ours, each.ours), _together(theirs, each.theirs)
        yield Difference(Kind.KEPT, old_line, new_line, old, new)


def _together(lines: Sequence[Line], rows: Sequence[int]) -> Line | None:
    english, hindi = (" ".join(lines[row][side] for row in rows) for side in (0, 1))
    return (english, hindi) if rows else None


def _in_words(pair: NewPair, flag: Flag) -> str:
    return " = ".join(
        filter(None, (pair.english.phrase(flag.english), pair.hindi.phrase(flag.hindi)))
    )
