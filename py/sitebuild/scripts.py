"""Turns the modules in js/ into plain scripts, which run as soon as the parser meets them.

A module ends with one `export default function`, and may import another's. Its other names stay
private.
"""

import json
import re
from pathlib import Path

# Without line comments, a script also survives a host that joins its lines.
COMMENT = re.compile(r"/\*\*.*?\*/\s*|(?<!\S)// [^\n]*", re.DOTALL)
IMPORT = re.compile(r'^import (\w+) from "(.+)";$', re.MULTILINE)


def literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _function(module: Path) -> str:
    """An expression for the module's function."""
    source = COMMENT.sub("", module.read_text("utf-8"))
    helpers, function = source.split("\nexport default ")
    helpers = IMPORT.sub(lambda it: f"const {it[1]} = {_function(module.parent / it[2])};", helpers)
    return f'(() => {{"use strict";\n{helpers}\nreturn {function}}})()'


def call(module: Path, *arguments: str) -> str:
    """An expression that calls the module's function with these JavaScript expressions."""
    return f"{_function(module)}({', '.join(arguments)})"


def one_line(text: str) -> str:
    """The text on one line, so a host that joins lines or changes their endings keeps its hash."""
    return re.sub(r"\s+", " ", text, flags=re.ASCII).strip()
