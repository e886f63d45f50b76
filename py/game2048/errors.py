"""The one error for bad input, which can say its cause in the player's language."""

from .text import say

LONGEST_QUOTE = 40


class InputError(ValueError):
    """`code` names a message in `text/errors.py`, and `details` fill its blanks."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return self.message("en")

    def message(self, language: str) -> str:
        details = {name: _shown(value, language) for name, value in self.details.items()}
        return say(language, self.code, **details)


def _shown(value: object, language: str) -> object:
    if isinstance(value, InputError):
        return value.message(language)
    if isinstance(value, str):
        quoted = "".join(c if c.isprintable() else "?" for c in value[:LONGEST_QUOTE])
        return quoted + "…" if len(value) > LONGEST_QUOTE else quoted
    return value
