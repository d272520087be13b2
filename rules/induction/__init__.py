"""Advice on word sense rules, drawn from a corpus's links."""
