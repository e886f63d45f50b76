"""Whole games for Python programs: deal one, play it, read one, and link to it."""

from __future__ import annotations

import warnings

from . import game as engine
from .board import Board, Direction, Rows, read_direction
from .errors import InputError
from .formats import fields
from .moves import End
from .spawn import random_name
from .steps import finish


class _MoveList(list[Direction | End]):
    """A list of moves that also knows them by name, so `"left" in game.legal_moves()` works."""

    def __contains__(self, move: object) -> bool:
        return super().__contains__(read_direction(move) if isinstance(move, str) else move)


class Game:
    """A game at one moment. It never changes: `play` returns another."""

    __slots__ = ("_assisted", "_game")

    def __init__(self, game: engine.Game, assisted: bool = False) -> None:
        """Wrap one of the engine's games. Programs call `new_game` or `read_game` instead."""
        self._game = game
        self._assisted = assisted

    def __repr__(self) -> str:
        return f"<Game {self.board}, score {self.score}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._game.record == other._game.record

    def __hash__(self) -> int:
        return hash(self._game.record)

    @property
    def board(self) -> Board:
        return self._game.board

    @property
    def score(self) -> int:
        return self._game.score

    @property
    def goal(self) -> int:
        """The tile that wins.

        >>> new_game().goal, new_game(size="2x4").goal, new_game(goal=512).goal
        (2048, 256, 512)
        """
        return self._game.goal

    def legal_moves(self) -> list[Direction | End]:
        """The directions that slide something. It is empty only when the game is over.

        A program cannot use a power-up. Where only one could help, this lists the move that ends
        the game.

        >>> new_game(board=[[2, 4], [0, 0]]).legal_moves()
        [<Direction.DOWN: 3>]
        """
        rules = self._game.rules
        position = self._game.position
        moves: list[Direction | End] = [] if self.is_over() else [*Direction, End.GAME]
        return _MoveList(move for move in moves if rules.is_legal(position, move))

    def is_won(self) -> bool:
        """Whether the goal has been made. The game may go on."""
        return self._game.is_won()

    def is_over(self) -> bool:
        """Whether no move is left."""
        return self._game.is_over()

    def play(self, move: Direction | str | End) -> Game:
        """The game after this slide and its new tile, or this same game if nothing slides.

        >>> new_game(board=[[2, 2], [0, 0]]).play("left").score
        4
        """
        played = self._game.play(move if isinstance(move, End) else read_direction(move))
        if played is self._game:
            return self
        return Game(played.untimed(), self._assisted)


def new_game(
    seed: str | int | None = None,
    size: int | str | tuple[int, int] | None = None,
    rules: str = "classic",
    board: Board | Rows | str | None = None,
    goal: int | str | None = None,
) -> Game:
    """Deal a game, just as the page does for a link with these parameters.

    The same `seed` and moves give the same game everywhere; without one, it is random. `size` is
    like 5 or "3x4", and 4 by default. `rules` is "classic", "twos", "powerups" or "powerups-twos".
    `board` is a position to start from. `goal` is the tile that wins, if not the board's usual one.
    Anything else raises ValueError.

    >>> str(new_game(seed="picnic").board)
    '0,0,0,0/0,0,0,0/0,2,0,0/2,0,0,0'
    """
    sides = size if isinstance(size, tuple | list) else [size]
    given = None if size is None else fields.read_shape("x".join(map(str, sides)))
    start = None if board is None else fields.read_start(board, given)
    shape = given or (start.shape if start else engine.USUAL_SHAPE)
    if start and start.shape != shape:
        raise InputError("size_mismatch", size=shape, board=start.shape)
    name = fields.read_seed("" if seed is None else str(seed).strip()) or random_name()
    setup = engine.Setup(name, shape, fields.read_rules(str(rules)), start)
    return Game(
        engine.Game.new(setup.with_goal(0 if goal is None else fields.read_goal(str(goal))))
    )


def read_game(text: str | bytes) -> Game:
    """The game in a link, or in a 2048verse replay, which may be a file's bytes.

    Every move is replayed. If it is neither, or is damaged, a ValueError says why.

    >>> read_game("#seed=picnic") == new_game(seed="picnic")
    True
    """
    from .formats import games, vrs  # imported late, as the page starts without them

    if not isinstance(text, str | bytes):
        raise InputError("not_text", kind=type(text).__name__)
    found = finish(games.find_game(vrs.decode(text) if isinstance(text, bytes) else text))
    for notice in found.link.notices():
        warnings.warn(str(notice), stacklevel=2)
    return Game(found.game, found.assisted)


def to_link(game: Game) -> str:
    """A link's fragment, `#game=…`, with every move. Add it to the page's address to watch them.

    >>> game = new_game().play("left").play("down")
    >>> read_game(to_link(game)) == game
    True
    """
    from .formats.links import game_fragment
    from .formats.shared_games import SharedGame

    if not isinstance(game, Game):
        raise TypeError(f"to_link takes a game, as from new_game, not a {type(game).__name__}.")
    return game_fragment(SharedGame(game._game.record, game._assisted))
