"""Removes from Python and its libraries what Sangam never loads."""

import re
from pathlib import Path

from workshop import PYTHON_VERSION, System, remove, run

_QT_MODULES = {"Core", "Gui", "Svg", "Test", "Widgets"}
_QT_HELPERS = {"DBus", "Network", "OpenGL", "WaylandClient", "WlShellIntegration", "XcbQpa"}
"""What Linux's platform plugins and input methods load."""
_QT_PLUGINS = re.compile(
    r"(iconengines|platformthemes|wayland-(decoration-client|shell-integration))/.*"
    r"|imageformats/.*q(ico|jpeg|svg)\..*"
    r"|platforms/.*q(offscreen|wayland|windows|xcb)\..*"
    r"|platforminputcontexts/lib(compose|ibus).*"
)
_QT_FILE = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)\.")

# Patterns, separated by white space.
_STANDARD_LIBRARY = """
    config-* curses ensurepip idlelib pydoc_data test tkinter turtle.py turtledemo venv
    lib-dynload/_curses* lib-dynload/_test* lib-dynload/_tkinter* lib-dynload/readline*"""
_LIBRARIES = """
    .lock bin pip pip-* *.pth *.dist-info/sboms */**/tests onnx/backend/test onnx/test
    onnxruntime/capi/libonnxruntime.so* onnxruntime/capi/onnxruntime.dll
    onnxruntime/quantization onnxruntime/tools onnxruntime/transformers jaxlib/include
    selenium/webdriver/common/macos selenium/webdriver/common/linux-arm64 spacy/**/*.cpp
    thinc/**/*.cpp blis/**/*.c srsly/**/*.cpp **/*.pyx **/*.pxd **/*.pxi **/*.lib **/*.a"""
_PYSIDE = """
    assistant designer doc glue include lib linguist lrelease lupdate metatypes qml* resources
    scripts svgtoqml translations typesystems *.exe *.pyi *pyside6qml* opengl32sw.dll
    Qt/libexec Qt/metatypes Qt/qml Qt/translations"""
_OF_SYSTEM = {
    System.LINUX: """
        conda-meta etc include share lib/cmake lib/pkgconfig lib/*.a lib/libpython*
        **/selenium/webdriver/common/windows""",
    # Qt's copies of the C++ runtime are older than Python's, and the first one loaded serves all.
    System.WINDOWS: """
        bin conda-meta etc include lib libs share Library Scripts Tools *.pdb api-ms-*.dll
        DLLs/*.pdb DLLs/*_test* DLLs/_tkinter* DLLs/instrumented
        **/selenium/webdriver/common/linux-*
        Lib/site-packages/PySide6/*140*.dll Lib/site-packages/shiboken6/*140*.dll""",
}


def _remove_all(folder: Path, patterns: str) -> None:
    for path in [path for pattern in patterns.split() for path in folder.glob(pattern)]:
        remove(path)


def _prune_qt(pyside: Path, system: System) -> None:
    _remove_all(pyside, _PYSIDE)
    for folder, kept in ((pyside, _QT_MODULES), (pyside / "Qt/lib", _QT_MODULES | _QT_HELPERS)):
        for path in list(folder.glob("*Qt*")):
            if (found := _QT_FILE.match(path.name)) and found[1] not in kept:
                path.unlink()
    plugins = pyside / ("Qt/plugins" if system is System.LINUX else "plugins")
    for path in list(plugins.glob("*/*")):
        if not _QT_PLUGINS.fullmatch(path.relative_to(plugins).as_posix()):
            path.unlink()


def prune(program: Path, system: System) -> None:
    if system is System.WINDOWS:
        # Beside the modules that need them, Windows finds these whatever PATH says.
        for library in program.glob("Library/bin/*.dll"):
            if not (program / library.name).exists():
                library.move_into(program / "DLLs")
    else:
        for tool in list(program.glob("bin/*")):
            if tool.name != f"python{PYTHON_VERSION}":
                tool.unlink()
        modules = system.library(program).glob("lib-dynload/*.so")
        run("strip", "--strip-debug", system.python(program), *modules)
    _remove_all(program, f"{_OF_SYSTEM[system]} **/__pycache__")
    _remove_all(system.library(program), _STANDARD_LIBRARY)
    _remove_all(system.site(program), _LIBRARIES)
    _prune_qt(system.site(program) / "PySide6", system)
