"""Adds a folder to the user's PATH, or removes it. NSIS would cut a long PATH short.

pythonw user_path.py add|remove FOLDER
"""

import sys


def edited(path: str, folder: str, *, add: bool) -> str:
    entries = path.split(";") if path else []
    others = [entry for entry in entries if entry.casefold() != folder.casefold()]
    return ";".join([*others, folder] if add else others)


def main(action: str, folder: str) -> None:
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        winreg.SetValueEx(key, "Path", 0, kind, edited(path, folder, add=action == "add"))


if __name__ == "__main__":
    main(*sys.argv[1:])
