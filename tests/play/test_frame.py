from game2048 import Board
from game2048.play.frame import moving
from game2048.play.narration import describe_board, describe_move
from game2048.text import Translator
from support import RIGHT, UP

BEFORE, AFTER = Board.parse("2,2,0/8,0,0"), Board.parse("2,0,4/0,0,8")


def test_a_frame_says_where_each_tile_came_from():
    frame = moving(BEFORE, RIGHT, AFTER, "a")
    assert [classes.partition("digits-1 ")[2] for classes in frame.classes] == [
        *("grow-a", "", "pop-a"),
        *("", "", "slide-a right by-2"),
    ]
    assert frame.leaving == {
        0: (2, "was-2 digits-1 leave-a right by-2"),
        1: (2, "was-2 digits-1 leave-a right by-1"),
    }


def test_columns_are_numbered_in_reading_order():
    frame = moving(Board.parse("0,0/0,4"), UP, Board.parse("0,4/2,0"), "b")
    assert (frame.classes[1], frame.spawned) == ("color-4 digits-1 slide-b up by-1", 2)


def test_narration():
    said = describe_move(Translator(), RIGHT, moving(BEFORE, RIGHT, AFTER, "a"), 3, 12)
    assert said == "Right. Made 4. Score 12. New 2 at row 1, column 1."
    assert describe_board(Translator(), AFTER) == "Row 1: 2, empty, 4. Row 2: empty, empty, 8."
