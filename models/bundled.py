"""Where the bundled tables, models, font, sample and manual lie."""

from pathlib import Path

DATA = Path(__file__).parent / "data"

_ROOT = Path(__file__).parent.parent
MANUAL = _packed if (_packed := _ROOT / "sangam-manual").is_dir() else _ROOT
"""Holds README.md, CHANGELOG.md, LICENSE and docs/: in a wheel, else in the checkout."""
