"""Writing some of a project's pairs to a project file of their own."""

from pathlib import Path

import numpy as np

from models.corpus import decisions as d
from models.corpus.record import MadeBy
from models.formats.writing import replacing
from models.progress import Progress
from models.store.backups import refuse_taken
from models.store.history import restate
from models.store.project import Project
from models.store.schema import DONE
from models.store.sqlite import SentenceIds
from models.store.transfer import TRAVELS, attached, execute, quoted, receive, turns, unmerged

# All other kinds, those added later included, could give away what the others have decided.
_KEPT_WHEN_BLIND = (
    *(d.Edit, d.Insert, d.Retire, d.Revise, d.DoubtfulBead, d.ConfirmBead, MadeBy),
    *(d.ImportedWords, d.ImportedFacts, d.FactsChoice, d.OutsideOutput, d.OutsideSystem),
    *(d.LexiconChange, d.DictionaryFileChange, d.RuleFileChange, d.AnchorRulesChange),
)
_IN_FORCE = f"action_id IN (SELECT id FROM offered_actions WHERE state = '{DONE}')"
_INSERTED = f"""SELECT 1 FROM theirs.decisions
    WHERE sentence_id = it.id AND kind || '' = '{d.Insert.kind()}'"""

# A whole document takes its retired pairs along, as updating it from its file needs them.
_OFFER = f"""
    CREATE TEMP TABLE chosen (id INTEGER PRIMARY KEY);
    INSERT OR IGNORE INTO chosen SELECT value FROM json_each(:chosen);
    CREATE TEMP TABLE whole AS SELECT value AS id FROM json_each(:whole);
    CREATE TEMP TABLE taken (id INTEGER PRIMARY KEY);
    INSERT INTO taken SELECT id FROM chosen UNION SELECT id FROM theirs.sentences AS it
    WHERE document_id IN whole AND id NOT IN chosen AND id NOT IN ({unmerged("theirs")})
        AND NOT EXISTS ({_INSERTED} AND NOT {_IN_FORCE});
    CREATE TEMP VIEW offered_sentences AS SELECT * FROM theirs.sentences WHERE id IN taken;
    CREATE TEMP TABLE offered_documents AS
    SELECT id, uid, action_id, name, tokenized, clock, CASE
        WHEN lines OR id IN whole THEN lines
        ELSE (SELECT count(*) FROM theirs.sentences AS it
              WHERE document_id = documents.id AND NOT EXISTS ({_INSERTED})) END AS lines
    FROM theirs.documents WHERE id IN (SELECT document_id FROM offered_sentences);
    CREATE TEMP TABLE offered_decisions (id INTEGER PRIMARY KEY, uid, action_id);
    INSERT INTO offered_decisions SELECT id, uid, action_id FROM theirs.decisions
    WHERE (sentence_id IN taken OR sentence_id IS NULL) AND +{_IN_FORCE} AND {TRAVELS}
        AND (NOT :blind OR kind IN ({quoted(_KEPT_WHEN_BLIND)}) OR sentence_id NOT IN chosen)
        AND (kind != '{d.Revise.kind()}'
             OR body ->> 'document' IN (SELECT lower(hex(uid)) FROM offered_documents));
    CREATE TEMP VIEW offered_retractions AS SELECT * FROM ({turns("theirs")}) WHERE false"""


def split(
    project: Project, ids: SentenceIds, target: Path, *, blind: bool, progress: Progress
) -> None:
    """The project is only read. What the part starts with cannot be undone in it."""
    refuse_taken(target)
    every = project.sentence_ids()
    parted = project.document_ids(every[~np.isin(every, ids)])
    whole = np.setdiff1d(project.document_ids(ids), parted).tolist()
    with (
        replacing(target) as (staged,),
        Project(staged, create=True) as part,
        attached(part.shared, project.path) as connection,
    ):
        execute(connection, _OFFER, chosen=str(ids.tolist()), whole=str(whole), blind=blind)
        receive(connection, DONE, progress)
        decided = "SELECT DISTINCT sentence_id FROM main.decisions WHERE sentence_id > 0"
        restate(connection, connection.exec_driver_sql(decided).scalars().all(), progress)
