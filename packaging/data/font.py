"""Rebuilds models/data/fonts: python packaging/data/font.py

Needs fonttools and fontpkg-noto-sans-devanagari. Qt sees only the regular weight of that
package's variable font and smears it for bold, which blots the candrabindu, so each weight
gets a file of its own.
"""

from importlib.resources import files

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from models.bundled import DATA

WEIGHTS = {"NotoSansDevanagari.ttf": 400, "NotoSansDevanagari-Bold.ttf": 700}


def main() -> None:
    package = files("fontpkg_noto_sans_devanagari")
    source = package / "files" / "NotoSansDevanagari[wdth,wght].ttf"
    for name, weight in WEIGHTS.items():
        font = TTFont(str(source), recalcTimestamp=False)
        axes = {"wght": weight, "wdth": 100}
        static = instantiateVariableFont(font, axes, updateFontNames=True)
        static.save(DATA / "fonts" / name)
    (DATA / "fonts" / "OFL.txt").write_bytes((package / "LICENSE").read_bytes())


if __name__ == "__main__":
    main()
