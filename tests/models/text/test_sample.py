import unicodedata


def test_every_line_is_a_distinct_pair(sample_pairs):
    assert len(dict(sample_pairs)) == len(sample_pairs) == 150


def test_the_text_is_tidy(sample_pairs):
    for english, hindi in sample_pairs:
        assert english.isascii()
        assert hindi == unicodedata.normalize("NFC", " ".join(hindi.split()))
        assert hindi.rstrip('"').endswith(("।", "?", "!"))
