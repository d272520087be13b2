"""The disputes on one pair, or over the project's own decisions, with what would settle each."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.annotating import token_ids
from models.corpus.differences import Claim, contested, extent, sift, voices
from models.corpus.pair import Annotation, Language, Link, Pair, Sentence
from models.corpus.record import Made, MadeBy
from models.corpus.replay import Replay
from models.teams.values import Dispute, Matter, Opinion

Reword = Callable[[d.Decision, str], str]
"""Makes a decision's answer readable where that takes more than the pair."""


def pair_disputes(imported: Pair, made: Sequence[Made], reword: Reword) -> Iterator[Dispute]:
    """The text comes first, since the links depend on it."""
    state = Replay.of(imported, made)
    pair = state.pair()
    questions = [_question(answers, pair, reword) for answers in contested(made)]
    yield from (each for each in questions if each.matter is Matter.TEXT)
    if doubters := state.doubters():
        bad = [by for by, is_bad in state.marks if is_bad]
        opinions = (
            Opinion(bad, "A bad pair", [_bare(pair)], [d.BadPair(True)]),
            Opinion(doubters, "A good pair", [_usable(pair)], [d.BadPair(False)]),
        )
        yield Dispute(Matter.BAD_PAIR, pair.english.text, pair.id, opinions)
    for claims in sift(state.claims())[1]:
        yield _links(pair, claims)
    yield from (each for each in questions if each.matter is not Matter.TEXT)


def project_disputes(made: Sequence[Made]) -> list[Dispute]:
    return [_question(answers, None, lambda _, answer: answer) for answers in contested(made)]


def _bare(pair: Pair) -> Pair:
    return replace(pair, annotation=Annotation())


def _usable(pair: Pair) -> Pair:
    return replace(pair, annotation=replace(pair.annotation, bad_pair=False))


def _question(answers: Sequence[Made], pair: Pair | None, reword: Reword) -> Dispute:
    """Each different answer is a side."""
    sides: dict[str, list[Made]] = {}
    # By name, so that one annotator keeps one key down the list.
    for each in sorted(answers, key=attrgetter("by.annotator")):
        verdict = each.decision.verdict()
        assert verdict
        answer = reword(each.decision, verdict.answer)
        sides.setdefault(f"Not {answer}" if verdict.denies else answer, []).append(each)
    opinions = [
        _answer(answer, [each.by for each in made], made[-1].decision, pair)
        for answer, made in sides.items()
    ]
    assert verdict
    if pair is None:
        return Dispute(Matter.PROJECT, verdict.subject, None, opinions)
    if isinstance(answers[0].decision, d.Edit):
        return Dispute(Matter.TEXT, verdict.subject, pair.id, opinions)
    language, tokens = verdict.words or (Language.ENGLISH, ())
    at = tuple(at for at, token in enumerate(pair.side(language).ids) if token in tokens)
    subject = f"{verdict.subject}: {pair.side(language).phrase(at)}" if at else verdict.subject
    words = Link(at, ()) if language is Language.ENGLISH else Link((), at)
    return Dispute(Matter.WORD, subject, pair.id, opinions, words)


def _answer(answer: str, makers: list[MadeBy], said: d.Decision, pair: Pair | None) -> Opinion:
    if pair and isinstance(said, d.Edit):
        pair = replace(pair, **{said.language.value: Sentence.of(said.text, said.spans, said.ids)})
        said = replace(said, successors={})
    return Opinion(makers, answer, [_bare(pair)] if pair else [], [said])


def _links(pair: Pair, claims: Sequence[Claim]) -> Dispute:
    words = extent(claims)
    # Reopening the words takes these away too, though nobody disputes them.
    rejections = [
        Claim(Link((english,), (hindi,)), claims[0].by, rejects=True)
        for english, hindi in sorted(pair.annotation.rejected)
        if english in words.english or hindi in words.hindi
    ]
    sides: dict[str, tuple[list[MadeBy], list[Claim]]] = {}
    in_order = sorted(claims, key=lambda each: (each.by.annotator, each.rejects, each.link))
    for side in voices(in_order, attrgetter("by")):
        answer = "\n".join(dict.fromkeys(_in_words(pair, each) for each in side))
        sides.setdefault(answer, ([], side))[0].extend(each.by for each in side)
    opinions = []
    for answer, (makers, side) in sides.items():
        links = [each for each in side if not each.rejects]
        annotation = Annotation(
            links=tuple(each.link for each in links if each.intended is None),
            corrections=tuple((it.link, it.intended) for it in links if it.intended is not None),
        )
        said = [
            replace(each, link=Link(*token_ids(pair, each.link)), in_bulk=False).decision()
            for each in (*rejections, *(it for it in side if it.rejects), *links)
        ]
        settling = [d.Reopen(*token_ids(pair, words)), *said]
        opinions.append(Opinion(makers, answer, [replace(pair, annotation=annotation)], settling))
    subject = pair.english.phrase(words.english) or pair.hindi.phrase(words.hindi)
    return Dispute(Matter.LINKS, subject, pair.id, opinions, words)


def _in_words(pair: Pair, claim: Claim) -> str:
    english, hindi = pair.english.phrase(claim.link.english), pair.hindi.phrase(claim.link.hindi)
    if claim.rejects:
        return f"{english} is not {hindi}"
    said = f"{english} = {hindi}" if english and hindi else f"{english}{hindi} has no counterpart"
    return said if claim.intended is None else f"{said}, wrongly: it should be {claim.intended}"
