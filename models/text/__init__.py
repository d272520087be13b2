"""Tokens, lookup keys and the scripts that Hindi is written in."""
