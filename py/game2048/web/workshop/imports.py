"""Imports the workshop a part at a time, as all of it at once would stall the page."""

# ruff: noqa: F401

from collections.abc import Iterator

from ..coach.imports import import_search


def import_workshop() -> Iterator[None]:
    """Pause after each part, for `in_turns`."""
    from ...bots import desk

    yield
    from ...bots import replies, scoring

    yield
    yield from import_search()
    from . import sandbox

    yield
    from ..panels import watch

    yield
    import difflib  # the slowest of what links need

    yield
    from ...formats import links

    yield
    from ..panels import share

    yield
    from . import results

    yield
    from . import bot_board, output

    yield
    from . import code_editor, draft_bar

    yield
    from . import panel

    yield
