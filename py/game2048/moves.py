"""What a player can do in a turn, and the list of what they did."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from .board import Direction

# For another kind of move, make this a union and give each new move a code below. mypy then names
# the calls that take only slides. It cannot see that `Record.after` spawns after every move, or
# that `pack_slides` refuses any other.
Move: TypeAlias = Direction

_CODES: dict[Move, str] = {direction: str(direction.value) for direction in Direction}
_MOVES = {code: move for move, code in _CODES.items()}


class Moves:
    """An immutable list of moves.

    Each is held as one character, its code. A game can have a million, and a string of them is far
    quicker than a tuple to extend, compare and pack.
    """

    __slots__ = ("codes",)

    def __init__(self, codes: str = "") -> None:
        self.codes = codes

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, index: int) -> Move:
        return _MOVES[self.codes[index]]

    def __iter__(self) -> Iterator[Move]:
        return map(_MOVES.__getitem__, self.codes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves) and self.codes == other.codes

    def __hash__(self) -> int:
        return hash(self.codes)

    def __repr__(self) -> str:
        return f"Moves({self.codes!r})"

    @classmethod
    def joined(cls, parts: list[Moves]) -> Moves:
        return cls("".join([part.codes for part in parts]))

    def followed_by(self, move: Move) -> Moves:
        return Moves(self.codes + _CODES[move])

    def between(self, start: int, end: int) -> Moves:
        """As in a slice: from index `start`, up to but not including `end`."""
        return Moves(self.codes[start:end])

    def starts_with(self, other: Moves) -> bool:
        return self.codes.startswith(other.codes)
