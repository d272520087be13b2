"""Where the bundled tables, models, font and sample lie."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
