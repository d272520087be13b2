"""Users' text in XML."""

import re
from html import escape

from models.text.scripts import Script

HINDI_TAGS = {Script.DEVANAGARI: "hi", Script.WX: "hi-Latn-x-wx"}

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_text(text: str) -> str:
    """What XML cannot hold in any form becomes a space, which keeps words apart."""
    return escape(_FORBIDDEN.sub(" ", text), quote=False).replace("\r", "&#13;")
