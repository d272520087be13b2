"""Spelling English words in Devanagari, and telling whether a Hindi word is such a spelling."""
