"""Sentence pairs and the linguist's decisions about them."""
