"""A small grammar of linked and analysed pairs, so that no test depends on parser or aligner."""

from itertools import product

from models.corpus.pair import Link
from models.progress import silent
from models.translation.protocol import Example, Lessons, Settings, Source
from models.translation.statistical.system import StatisticalSystem
from tests.models.gloss.sentences import parse

NAMES = {"Ram": "राम", "Sita": "सीता", "Mohan": "मोहन", "Gita": "गीता"}
# The dictionary has किताब and खाना, so these can come only from the corpus.
THINGS = {"book": "ग्रंथ", "house": "भवन", "letter": "ख़त", "fruit": "फल"}
VERBS = {"saw": "निहारा", "bought": "मोल लिया", "made": "रचा"}
PLACES = {"village": "ग्राम", "city": "नगर"}


def source(name, verb, thing, place):
    forms, words, _ = parse(
        f"{name}/PROPN/2/nsubj {verb}/VERB.past/0/root the/DET/4/det {thing}/NOUN/2/obj "
        f"in/ADP/6/case {place}/NOUN/2/obl ./PUNCT/2/punct"
    )
    return Source(tuple(forms), tuple(words))


def example(name, verb, thing, place):
    """The object comes before the place, which is not where the rules put it."""
    english = source(name, verb, thing, place)
    hindi = f"{NAMES[name]} ने {THINGS[thing]} {PLACES[place]} में {VERBS[verb]} ।".split()
    last = len(hindi) - 1
    links = {0: [0], 3: [2], 5: [3], 4: [4], 1: range(5, last), 6: [last]}
    links = tuple(Link((at,), tuple(its)) for at, its in links.items())
    return Example(english.english, english.words, hindi=tuple(hindi), links=links)


UNSEEN = ("Gita", "bought", "letter", "city")
EXAMPLES = [example(*it) for it in product(NAMES, VERBS, THINGS, PLACES) if it != UNSEEN]
LESSONS = Lessons(training=EXAMPLES[4:], tuning=EXAMPLES[:4])


def trained(folder, lessons=LESSONS, progress=silent, report=lambda _: None):
    system = StatisticalSystem()
    system.train(folder, lessons, Settings(), progress, report)
    (checkpoint,) = system.checkpoints(folder)
    return system.load(folder, checkpoint.number)
