"""Runs as the installed Python starts, and points Numba at the kernels that were shipped.

Numba takes compiled code only for the very processor that it was compiled for. So it is told of
one of two standard processors, and the installers hold the kernels for both.
"""

import os
import sys

_V3_FLAGS = {"abm", "avx2", "bmi1", "bmi2", "f16c", "fma", "movbe"}
_PF_AVX2_INSTRUCTIONS_AVAILABLE = 40


def _is_v3() -> bool:
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.IsProcessorFeaturePresent
        return bool(present(_PF_AVX2_INSTRUCTIONS_AVAILABLE))
    with open("/proc/cpuinfo", encoding="utf-8") as lines:  # noqa: PTH123 - pathlib loads slowly.
        return _V3_FLAGS.issubset(next(it for it in lines if it.startswith("flags")).split())


# An uninstaller removes only what it brought, so nothing may be added to the installation.
sys.dont_write_bytecode = True
os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "shipped_kernels.Locator"
os.environ["NUMBA_CPU_FEATURES"] = "+sse2"  # Left unset, it would be all of this processor's.
if "NUMBA_CPU_NAME" not in os.environ:
    os.environ["NUMBA_CPU_NAME"] = "x86-64-v3" if _is_v3() else "x86-64-v2"
