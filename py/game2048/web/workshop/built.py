"""The files that py/sitebuild/workshop.py puts beside these modules."""

import json
import os
from functools import cache

from js import CSSStyleSheet, document

from ...text import catalogue


def _read(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


@cache
def samples() -> dict[str, str]:
    """The code of each sample, by the key of its name."""
    return dict(json.loads(_read("samples.json")))


def sample_key(source: str) -> str:
    return next(key for key, code in samples().items() if code == source)


@cache
def add_style_and_messages() -> None:
    sheet = CSSStyleSheet.new()  # the page's policy would refuse a <style> element
    sheet.replaceSync(_read("style.css"))
    document.adoptedStyleSheets.push(sheet)
    for language, messages in json.loads(_read("messages.json")).items():
        catalogue(language).messages.update(messages)
