"""Imports the coach a part at a time, as all of it at once would stall the page.

Each `import_` function pauses after each part, and `in_turns` runs it.
"""

# ruff: noqa: F401

import sys
from collections.abc import Iterator

from ..tasks import Task, Wait


def in_turns(parts: Iterator[None]) -> Task[None]:
    """Give the browser a turn after each part that was new. With none new, there is no wait."""
    count = len(sys.modules)
    for _ in parts:
        if len(sys.modules) > count:
            count = len(sys.modules)
            yield Wait()


def import_search() -> Iterator[None]:
    """What every job of the coach needs."""
    from ...coach import lookahead

    yield
    from ...coach import evaluators

    yield
    from ...coach import assessment

    yield
    from .. import coach_files

    yield


def import_ending() -> Iterator[None]:
    yield from import_search()
    from ...coach import ending

    yield


def import_guide() -> Iterator[None]:
    yield from import_search()
    from . import stop_card

    yield


def import_course() -> Iterator[None]:
    yield from import_ending()
    from ...coach import story

    yield
    from ...course import lessons, trends

    yield


def import_practice() -> Iterator[None]:
    yield from import_course()
    from ...course import standing

    yield
    from ..practice import lesson_view

    yield
    from ..practice import quiz_view

    yield
    from ..practice import panel

    yield


def import_review() -> Iterator[None]:
    yield from import_course()
    from . import story_cards

    yield
    from . import review

    yield
