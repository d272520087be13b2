"""The Help menu."""

from functools import partial

from app.version import version
from app.window.desk import Desk
from widgets.command_list import CommandList

_ABOUT = (
    "Sangam {}: a workbench for English-Hindi parallel text.\n\n"
    "Free software under the GNU General Public License, version 3 or later. "
    "The manual credits the makers of its dictionary, models and font."
)


def add_help(desk: Desk) -> None:
    frame = desk.frame
    add = partial(frame.add_action, "Help", needs_project=False)
    add(
        "Commands and keys…",
        lambda: CommandList(frame, frame.main_menus).open(),
        "Ctrl+K",
    )
    frame.add_action("Help", "First steps", frame.banner.show)
    add("About Sangam", lambda: frame.inform(_ABOUT.format(version)))
