"""Replaces _colorize, whose themes are dataclasses that `traceback` would build at every start.

A browser's console shows no terminal colours, so every part of the theme is empty.
"""


class _Plain:
    @property
    def traceback(self) -> "_Plain":
        return self

    def __getattr__(self, part: str) -> str:
        return ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Plain:
    return _Plain()
