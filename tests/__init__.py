"""A regular package, or the tests.py that the library roman installs would hide this folder."""
