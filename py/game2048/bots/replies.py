"""What a bot's Python sends to the page, as JSON. The bot could have written any of it."""

import json
from typing import NamedTuple

from ..board import DIRECTIONS, Direction
from .faults import Fault, FaultKind

MOST_MEGABYTES = 500  # of memory, for the whole of its Python
MOST_MOVES = 2000  # in one reply
MOST_PRINTED = 10_000  # characters for one move, or while the bot loads
MOST_LINES = 200  # likewise
LONGEST_DETAIL = 10_000  # characters of a traceback


class Reply(NamedTuple):
    """The answer to one order: the moves that were made, and any fault that came after them."""

    moves: list[Direction]
    fault: Fault | None = None


def write_printed(text: str) -> str:
    return json.dumps({"printed": text})


def write_reply(reply: Reply) -> str:
    fault = reply.fault
    details = fault and [fault.kind.value, _shortened(fault.detail), fault.line]
    return json.dumps({"moves": "".join(str(it.value) for it in reply.moves), "fault": details})


def _shortened(text: str) -> str:
    half = LONGEST_DETAIL // 2
    return text if len(text) <= LONGEST_DETAIL else f"{text[:half]}\n…\n{text[-half:]}"


def read_message(text: str) -> str | Reply:
    """Printed text, or a reply. Anything else means that the bot's Python has broken down."""
    try:
        match json.loads(text):
            case {"printed": str(printed)}:
                return printed
            case {"moves": str(codes), "fault": None}:
                return Reply(_read_moves(codes))
            case {"moves": str(codes), "fault": [kind, str(detail), int(line)]}:
                return Reply(_read_moves(codes), Fault(FaultKind(kind), _shortened(detail), line))
            case {"crashed": str(detail)}:  # from js/workshop/
                return Reply([], Fault(FaultKind.CRASHED, _shortened(detail)))
    except (ValueError, RecursionError):
        pass
    return Reply([], Fault(FaultKind.CRASHED))


def _read_moves(codes: str) -> list[Direction]:
    return [DIRECTIONS["0123".index(code)] for code in codes[:MOST_MOVES]]
