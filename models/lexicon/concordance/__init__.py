"""The concordance: finding a word in its sentences, and what it is linked to there."""
