"""Runs Sangam from a checkout, setting up its environment first. Needs only Python and pip.

python packaging/run.py [ARGUMENT...]        the `sangam` command; with no argument, the window
python packaging/run.py test [ARGUMENT...]   the tests
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def set_up(*, for_tests: bool) -> None:
    """Installs again only when pyproject.toml has changed."""
    import tomllib

    recipe = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    receipt = ENVIRONMENT / ("installed-for-tests" if for_tests else "installed")
    if PYTHON.exists() and receipt.exists() and receipt.read_text(encoding="utf-8") == recipe:
        return
    print("Setting up. This needs the network and a few minutes, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    tools = tomllib.loads(recipe)["dependency-groups"]["dev"] if for_tests else []
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ROOT, *tools]
    if subprocess.call(install, stdout=sys.stderr):
        sys.exit("The set-up failed; the cause is above.")
    receipt.write_text(recipe, encoding="utf-8")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Sangam needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    set_up(for_tests=testing)
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    # -P: a folder named "app" or "models" where the user stands must not be taken for ours.
    return subprocess.call([PYTHON, "-P", "-m", "app", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
