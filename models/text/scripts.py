"""The scripts in which Hindi can be shown and typed. Sangam itself works in Devanagari."""

from enum import Enum

from models.text import wx


class Script(Enum):
    DEVANAGARI = "Devanagari"
    WX = "WX"
    IAST = "IAST"
    ITRANS = "ITRANS"


def show(text: str, script: Script) -> str:
    if script is Script.DEVANAGARI:
        return text
    if script is Script.WX:
        return wx.encode(text)
    from indic_transliteration import sanscript

    return str(sanscript.transliterate(text, "devanagari", script.value.lower()))


def typed(text: str, script: Script) -> str:
    if script is Script.DEVANAGARI:
        return text
    if script is Script.WX:
        return wx.decode(text)
    from indic_transliteration import sanscript

    return str(sanscript.transliterate(text, script.value.lower(), "devanagari"))
