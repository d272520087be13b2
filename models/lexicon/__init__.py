"""Dictionaries and word pairs."""
