"""All that a first bot needs to know, for a student who has only the site."""

from js import Element

from ..controls import folded
from ..dom import make
from ..panel import Panel
from ..panels.help import source_link

NAMES = {
    "board.rows": "api_rows",
    "board[row][column]": "api_tile",
    'board.can_slide("left")': "api_can_slide",
    'board.slide("left").board': "api_slide",
    'board.slide("left").gained': "api_gained",
    "board.empty_cells()": "api_empty",
    "board.with_tile(cell, 2)": "api_with_tile",
}


def bot_help(panel: Panel) -> Element:
    names = make("dl", "api")
    for code, key in NAMES.items():
        names.append(make("dt", "", make("code", "", code), translate="no"))
        names.append(make("dd", "", panel.say(key)))
    return folded(
        panel.say("bot_help"),
        make("p", "", panel.say("bot_help_choose")),
        names,
        make("p", "", panel.say("bot_help_ideas")),
        panel.note("bot_help_more"),
        *source_link(panel),
    )
