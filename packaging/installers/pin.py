"""Pins the latest release of all that the installers hold, by hash and with no address.

python packaging/installers/pin.py
"""

import conda
from workshop import PINS, PYTHON_VERSION, ROOT, require, run

if __name__ == "__main__":
    require("uv", "micromamba")
    run(
        *("uv", "pip", "compile", ROOT / "pyproject.toml", "--quiet", "--upgrade", "--universal"),
        *("--python-version", PYTHON_VERSION, "--generate-hashes", "--no-header", "--no-annotate"),
        *("--output-file", PINS / "wheels.txt"),
    )
    for group in conda.GROUPS:
        conda.pin(group)
