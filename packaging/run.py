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
INSTALLER = ROOT / ".venv-uv"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
PYTHON = ENVIRONMENT / PROGRAMS / "python"
RECEIPT = ENVIRONMENT / "installed"
FULL_RECEIPT = ENVIRONMENT / "installed-for-tests"


def set_up(*, for_tests: bool) -> None:
    """Installs again only when the recipe has changed.

    uv does it, because it finds or fetches the Python that .python-version names, which may not be
    the one that runs this script.
    """
    recipe = b"".join((ROOT / name).read_bytes() for name in (".python-version", "pyproject.toml"))
    receipt = FULL_RECEIPT if for_tests else RECEIPT
    if any(each.exists() and each.read_bytes() == recipe for each in (receipt, FULL_RECEIPT)):
        return
    print("Setting up. This needs the network and a few minutes, once.", file=sys.stderr)
    venv.create(INSTALLER, with_pip=True, symlinks=os.name != "nt")
    python = INSTALLER / PROGRAMS / "python"
    uv = [python, "-m", "uv", "--quiet", "--system-certs"]
    install = ["pip", "install", "--python", ENVIRONMENT, "--compile-bytecode", "--editable", "."]
    for step in (
        [python, "-m", "pip", "install", "--quiet", "uv>=0.14"],
        [*uv, "venv", "--clear", ENVIRONMENT],
        [*uv, *install, *(["--group", "dev"] if for_tests else [])],
    ):
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit("The set-up failed; the cause is above.")
    receipt.write_bytes(recipe)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    set_up(for_tests=testing)
    if testing:
        # The tests write Hindi to files; before Python 3.15, Windows would use its own code page.
        os.environ["PYTHONUTF8"] = "1"
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    # -P: a folder named "app" or "models" where the user stands must not be taken for ours.
    return subprocess.call([PYTHON, "-P", "-m", "app", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
