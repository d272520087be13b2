import numpy as np
import pytest

from widgets.heat_map import Heat, HeatMap
from widgets.plot import Bar, Line, Plot, ticks
from widgets.theme import colours


@pytest.mark.parametrize(
    ("low", "high", "least_step", "marks"),
    [(3.2, 7.9, 0, [3, 4, 5, 6, 7, 8]), (0, 2, 1, [0, 1, 2]), (0, 0, 1, [0, 1])],
)
def test_ticks_are_round_and_take_in_both_ends(low, high, least_step, marks):
    assert ticks(low, high, 5, least_step) == marks


def has_colour(widget, colour):
    image = widget.grab().toImage()
    return colour.rgb() in np.frombuffer(image.constBits(), np.uint32)


def test_lines_and_bars_are_painted_and_described(qtbot):
    qtbot.addWidget(plot := Plot("Loss", when_empty="Nothing yet"))
    plot.show_lines([Line("Held out", [])], "Epochs")
    assert plot.accessibleDescription() == "Nothing yet"
    assert not has_colour(plot, colours().accent)
    plot.show_lines([Line("Held out", [(0, 4.25), (1, float("nan"))])], "Epochs", marked=0)
    assert plot.accessibleDescription() == "Held out 4.25"
    assert has_colour(plot, colours().accent)
    for value in (0, 7):
        plot.show_bars([Bar("Gloss", value)])
        assert has_colour(plot, colours().tint(colours().accent, 0.7)) == bool(value)


def test_a_heat_map_tells_each_weight_in_words_too(qtbot):
    qtbot.addWidget(view := HeatMap("Attention"))
    view.show_heat(Heat(["the", "king"], ["राजा"], np.array([[0, 1]], np.float32), {(1, 0)}))
    assert view.model().index(0, 1).data() == "राजा attends to king: 100%"
    assert has_colour(view, colours().accent)
