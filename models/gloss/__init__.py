"""The choice of each word's meaning, and the gloss in three layers that is built on it."""
