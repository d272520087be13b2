"""Comparing the work of several annotators."""
