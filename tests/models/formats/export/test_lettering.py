from models.formats.export.lettering import letter


def test_devanagari_is_shaped():
    def width(text):
        return letter(text, 10).width

    assert width("क्ष") < 0.7 * (width("क") + width("ष"))
    # The short i is written first, so the word does not begin with the consonant's outline.
    consonant = letter("क", 10).svg.removesuffix('"/>')
    assert letter("का", 10).svg.startswith(consonant)
    assert not letter("कि", 10).svg.startswith(consonant)
    assert width("CEOक्ष") == width("CEO") + width("क्ष")


def test_what_the_font_lacks_is_left_as_text():
    assert letter("<α>", 10).svg.endswith(">&lt;α&gt;</text>")
