"""Sentence alignment: which sentences of a text translate which of another."""
