import pytest
from hypothesis import strategies as st

from models.bundled import DATA
from models.text.files import read_lines

CONSONANT = "(?:[कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह]|[कखगजडढफ]़)"
CLUSTER = "(?:क्ष|त्र|ज्ञ|श्र|द्ध|स्थ|र्य|न्ह|क्ह|स्ह|ङ्ग|ञ्च)"
SYLLABLE = f"(?:(?:{CONSONANT}|{CLUSTER})[ािीुूृेैोौॉ]?|[इईउऊएओ])[ंँ]?"


@pytest.fixture(scope="session")
def hindi_words():
    """A strategy for well-formed Devanagari words."""
    return st.from_regex(f"[अआऐऔऋऑ]?(?:{SYLLABLE}){{1,4}}", fullmatch=True)


@pytest.fixture(scope="session")
def sample_pairs():
    paths = sorted((DATA / "sample").glob("*.tsv"))
    return [line.split("\t") for path in paths for line in read_lines(path)]
