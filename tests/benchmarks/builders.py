"""The scripts in packaging/data, which are no package and import each other by name."""

import sys
from importlib import import_module
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "packaging" / "data"


def builder(name):
    if str(FOLDER) not in sys.path:
        sys.path.append(str(FOLDER))
    return import_module(name)
