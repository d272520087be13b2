"""Translations found in texts that are on one subject but do not translate each other."""
