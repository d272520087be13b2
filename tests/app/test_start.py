import shutil
import sys

import pytest

from app.start import missing_libraries, package_of


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_is_named_by_its_package(library, package):
    assert package_of(library) == package


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")
def test_a_library_that_is_not_there_is_found_missing(tmp_path):
    from PySide6 import QtCore

    # Away from its folder, the module cannot find Qt's own libraries.
    assert "libQt6Core.so.6" in missing_libraries(shutil.copy(QtCore.__file__, tmp_path))
