"""Lemmas, tags, trees and word groups."""
