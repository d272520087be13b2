"""Editing Hindi in a Roman script."""

from models.text.scripts import Script, show, typed


def retyped(old: str, edited: str, script: Script) -> str:
    """`edited` in Devanagari, with every word that was left alone exactly as `old` had it.

    A romanisation drops joiners and does not mark Latin words, so converting back would not do.
    """
    originals = {show(word, script): word for word in old.split()}
    return " ".join(originals.get(word) or typed(word, script) for word in edited.split())
