"""The features' own kinds of decision. Importing this lets a file that holds them be read."""

from models.gloss.edits import GlossEdit
from models.lexicon.agreement import Synonyms
from models.lexicon.senses.arranging import SenseDraft
from models.translation.evaluation import Evaluation
from models.translation.post_edits import PostEdit
from rules.induction.suggestions import Dismissal
from rules.pins import Pin

__all__ = ["Dismissal", "Evaluation", "GlossEdit", "Pin", "PostEdit", "SenseDraft", "Synonyms"]
