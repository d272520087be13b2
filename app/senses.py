"""Clustering a word's translations or a list of words in a project, and keeping the senses."""

from collections.abc import Iterator, Sequence

from app.linked_corpus import ProjectCorpus
from app.workspace import Workspace
from models.corpus.decisions import Decision
from models.corpus.pair import Sentence
from models.errors import SangamError
from models.formats.tsv import tsv_line
from models.lexicon.concordance.lines import Context, Stress
from models.lexicon.entries import SENSES, EntryStatus, LexiconEntry
from models.lexicon.senses.arranging import (
    SenseDraft,
    Senses,
    draft_of,
    entries_of,
    keeping,
    kept_senses,
)
from models.lexicon.senses.options import Request
from models.lexicon.senses.results import Clustering, Example, Place
from models.progress import Progress
from models.store.project import Project
from models.text.keys import term_key
from models.text.scripts import Script


def find_senses(
    workspace: Workspace, request: Request, script: Script, progress: Progress
) -> Clustering:
    """Changes nothing in the project. A list in Latin letters may be Hindi in `script`."""
    from models.lexicon.senses.finding import find

    project = workspace.project
    own = [word for sense in arrangement(project, request.subject)[0] or () for word in sense.words]
    entries = entries_of(request.word, project.lexicon())
    rejected = {term_key(it.hindi) for it in entries if it.status is EntryStatus.REJECTED}
    return find(request, ProjectCorpus(workspace, progress), script, own, rejected, progress)


def examples(project: Project, places: Sequence[Place]) -> list[Example]:
    """Those whose words an edit has not moved."""
    found = []
    for place, pair in zip(places, project.pairs([it.sentence_id for it in places]), strict=True):
        if place.is_in(pair):
            english, hindi = _marked(pair.english, place.english), _marked(pair.hindi, place.hindi)
            found.append(Example(place, english, hindi))
    return found


def _marked(sentence: Sentence, positions: Sequence[int]) -> Context:
    return Context(sentence.text, tuple((*sentence.spans[at], Stress.KEYWORD) for at in positions))


def arrangement(project: Project, subject: str) -> tuple[Senses | None, bool]:
    """The linguist's draft, or else the senses in the lexicon; and whether it is those."""
    kept = kept_senses(project.lexicon()).get(subject)
    draft = draft_of(subject, project.decisions(SenseDraft))
    return (kept, kept is not None) if draft is None else (draft, False)


def keep_senses(project: Project, found: Clustering, senses: Senses) -> list[Decision]:
    """The decisions that put them in the lexicon and end the draft."""
    word, subject = found.request.word, found.request.subject
    if not word:
        raise SangamError("Only translations can be kept: give the list with its English word.")
    attested = {
        key: LexiconEntry(word, it.word, it.pos, SENSES, evidence=f"Linked {it.uses:,}×")
        for key, it in found.members.items()
    }
    has_draft = draft_of(subject, project.decisions(SenseDraft)) is not None
    return [
        *keeping(word, senses, project.lexicon(), attested),
        *([SenseDraft(subject, None)] if has_draft else []),
    ]


def sense_lines(project: Project, found: Clustering) -> Iterator[str]:
    """The clusters, with the linguist's own sense of each word beside them."""
    own = arrangement(project, found.request.subject)[0] or ()
    yield tsv_line(["Cluster", "Word", "Uses", "Your sense", "English example", "Hindi example"])
    for number, sense in enumerate(found.senses, 1):
        for word in sense.words:
            member = found.members[term_key(word)]
            names = (it.name or str(at) for at, it in enumerate(own, 1) if it.has(word))
            first = examples(project, member.places[:1])
            texts = [first[0].english.text, first[0].hindi.text] if first else ["", ""]
            yield tsv_line([str(number), word, str(member.uses), "; ".join(names), *texts])
