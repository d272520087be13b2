"""Annotators with files of their own, for the tests of splitting and merging."""

import shutil
from contextlib import ExitStack

from app.realigning import regroup
from app.teams.disputes import find_disputes, settle
from models.corpus import decisions as d
from models.corpus.annotating import token_ids
from models.corpus.document import Document
from models.corpus.drafts import Piece, draft
from models.corpus.editing import retype
from models.corpus.pair import Language, Link
from models.progress import silent
from models.store import merging, splitting
from models.store.project import Project

ENGLISH = [
    "Ram went home .",
    "Sita drank cold water .",
    "He slept . He woke .",
    "The river is deep .",
    "The king came .",
    "She sang .",
]
HINDI = [
    "राम घर गया ।",
    "सीता ने ठंडा पानी पिया ।",
    "वह सोया । वह जागा ।",
    "नदी गहरी है ।",
    "राजा आया ।",
    "उसने गाया ।",
]


class Office(ExitStack):
    """Closes every project that it has opened."""

    def __init__(self, folder):
        super().__init__()
        self._files = (folder / f"{number}.sangam" for number in range(1000))

    def colleague(self, name, make=None):
        path = next(self._files)
        if make:
            make(path)
        return Colleague(self, self.enter_context(Project(path, annotator=name, create=not make)))

    def founder(self, name="Meera"):
        founder = self.colleague(name)
        founder.history.add_documents([Document("story", ENGLISH, HINDI, HINDI, tokenized=True)])
        return founder


class Colleague:
    """Pairs are named by their rows in this file, and tokens by position."""

    def __init__(self, office, project):
        self.office, self.project, self.history = office, project, project.history

    def copy(self, name):
        return self.office.colleague(name, lambda path: shutil.copy(self.project.path, path))

    def part(self, name, rows=slice(None), *, blind=False):
        ids = self.project.sentence_ids()[rows]
        return self.office.colleague(
            name,
            lambda path: splitting.split(self.project, ids, path, blind=blind, progress=silent),
        )

    def merge(self, other):
        with merging.received(self.project, other.project.path, silent) as theirs:
            return merging.merge(self.project, theirs, silent)

    def pairs(self):
        return self.project.pairs(self.project.sentence_ids().tolist())

    def english(self):
        return [pair.english.text for pair in self.pairs()]

    def links(self, row):
        pair = self.pairs()[row]
        return {
            pair.english.phrase(link.english): pair.hindi.phrase(link.hindi)
            for link in pair.annotation.links
        }

    def say(self, row, *decisions):
        sentence_id = None if row is None else self.pairs()[row].id
        return self.history.record("Step", [(sentence_id, each) for each in decisions])

    def link(self, row, english, hindi, kind=d.Confirm):
        link = Link(*(it if isinstance(it, tuple) else (it,) for it in (english, hindi)))
        return self.say(row, kind(*token_ids(self.pairs()[row], link)))

    def edit(self, row, text, language=Language.ENGLISH):
        side = self.pairs()[row].side(language)
        self.say(row, retype(side, language, text, language.tokenizer(tokenized=True)))

    def join(self, row):
        old = self.pairs()[row : row + 2]
        pieces = ([Piece.whole(pair, language) for pair in old] for language in Language)
        regroup(self.project, "Merge pairs", old, [draft(*pieces)])

    def cut(self, row, at):
        pair = self.pairs()[row]
        rest = ([Piece(pair, at, len(pair.side(language).ids))] for language in Language)
        drafts = [draft([Piece(pair, 0, at)], [Piece(pair, 0, at)]), draft(*rest)]
        regroup(self.project, "Split pair", [pair], drafts)

    def disputes(self):
        return list(find_disputes(self.project).listed)

    def sides(self):
        return [
            {", ".join(each.annotators): each.answer for each in dispute.opinions}
            for dispute in self.disputes()
        ]

    def take(self, name, number=0):
        dispute = self.disputes()[number]
        choice = next(at for at, each in enumerate(dispute.opinions) if name in each.annotators)
        return settle(self.project, "Settle", [(dispute, choice)])
