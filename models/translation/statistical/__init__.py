"""Phrase-based translation, from English that has been put in Hindi order."""
