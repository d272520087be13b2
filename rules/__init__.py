"""CLIPS rules: facts, checking and the engine."""
