import pytest

from app.cli import main

PAIRS = [
    ("Ram sat on the bank of the river.", "राम नदी के किनारे बैठा।"),
    ("The bank gave him 500 rupees.", "बैंक ने उसे ५०० रुपये दिए।"),
    ("He is an apostle of the king.", "वह राजा का एक दूत है।"),
    ("The river is deep.", "नदी गहरी है।"),
    ("Nobody translated this.", ""),
    ("The king drank water.", "राजा ने पानी पिया।"),
]


@pytest.fixture
def sangam(capsys):
    """Runs a command and gives its status, its output and its messages."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def corpus(tmp_path):
    files = tmp_path / "story.en", tmp_path / "story.hi"
    for file, lines in zip(files, zip(*PAIRS, strict=True), strict=True):
        file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return files


@pytest.fixture
def project_path(tmp_path, corpus, sangam):
    path = tmp_path / "राम's work.sangam"
    assert sangam("import", path, *corpus)[0] == 0
    return path
