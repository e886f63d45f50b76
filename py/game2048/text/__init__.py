"""Everything that the game says. Each language is one catalogue: a JSON file in this folder.

docs/extending.md describes the file.
"""

import json
import os
import re
from functools import cache
from typing import NamedTuple

FOLDER = os.path.dirname(__file__)
DEFAULT_LANGUAGE = "en"

Message = str | dict[str, str]  # one text, or one for each form of the number named under "by"


class Catalogue(NamedTuple):
    name: str  # of the language, in the language
    groups: dict[str, dict[str, Message]]
    messages: dict[str, Message]  # of all the groups
    forms: dict[str, str]  # each plural form, with a pattern for the numbers that take it
    marks: dict[int, str]  # those of Python's marks in a number that this language replaces

    def form(self, number: object) -> str:
        matching = (
            form for form, digits in self.forms.items() if re.fullmatch(digits, f"{number}")
        )
        return next(matching, "other")


@cache
def languages() -> tuple[str, ...]:
    names = sorted(os.listdir(FOLDER))
    return tuple(name.removesuffix(".json") for name in names if name.endswith(".json"))


@cache
def catalogue(language: str) -> Catalogue:
    with open(os.path.join(FOLDER, f"{language}.json"), encoding="utf-8") as file:
        contents = json.load(file)
    groups = contents["messages"]
    numbers = contents["numbers"]
    marks = {",": numbers["thousands"], ".": numbers["decimal"], "%": numbers["percent"]}
    return Catalogue(
        name=contents["name"],
        groups=groups,
        messages={key: text for group in groups.values() for key, text in group.items()},
        forms=contents["forms"],
        marks={ord(ours): theirs for ours, theirs in marks.items() if ours != theirs},
    )


def choose_language(wishes: list[str]) -> str:
    """The language of the first wish, such as `ko-KR`, that the game can meet, or else English."""
    codes = (wish.lower().partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in languages()), DEFAULT_LANGUAGE)


class _Number(NamedTuple):
    """Fills a placeholder such as `{score:,}` with a language's own marks."""

    value: float
    marks: dict[int, str]

    def __format__(self, spec: str) -> str:
        return format(self.value, spec).translate(self.marks)


class Translator:
    """Speaks one language at a time. Its catalogue is read when it is first needed."""

    def __init__(self, language: str = DEFAULT_LANGUAGE) -> None:
        self.language = language

    def say(self, key: str, /, **details: object) -> str:
        """The message named `key`, with `details` in its placeholders."""
        spoken = catalogue(self.language)
        message = spoken.messages[key]
        if isinstance(message, dict):
            message = message.get(spoken.form(details[message["by"]]), message["other"])
        if spoken.marks:
            for name, value in details.items():
                if isinstance(value, int | float):
                    details[name] = _Number(value, spoken.marks)
        return message.format_map(details)

    def number(self, value: float, spec: str = ",") -> str:
        """A number with this language's marks. `spec` is one of Python's formats."""
        return format(_Number(value, catalogue(self.language).marks), spec)

    def either(self, choices: tuple[str, ...]) -> str:
        """The choices as one phrase, such as `a, b or c`."""
        return self._listed("either", choices)

    def all_of(self, names: tuple[str, ...]) -> str:
        """The names as one phrase, such as `a, b and c`."""
        return self._listed("all_of", names)

    def _listed(self, key: str, items: tuple[str, ...]) -> str:
        *others, last = items
        return self.say(key, others=", ".join(others), last=last) if others else last


def shown_size(size: object) -> str:
    return str(size).replace("x", "×")


def shown_time(milliseconds: int) -> str:
    """A time such as 0:07.3 or 1:02:03.4. It is cut, not rounded, as on a stopwatch."""
    seconds, tenths = divmod(milliseconds // 100, 10)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return (f"{hours}:{minutes:02}" if hours else f"{minutes}") + f":{seconds:02}.{tenths}"
