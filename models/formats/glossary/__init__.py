"""Glossaries, read and written."""
