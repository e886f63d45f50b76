import json

import numpy
import pytest
from hypothesis import given, strategies

from game2048 import Board
from support import boards


@pytest.mark.parametrize(
    "text",
    [
        "0,2/4,0",
        "0 2\n4 0\n",
        "\ufeff0\t2\r\n4\t0\r\n\r\n",
        "  .  2 / 4  - ",
        "0;2\n4;0",
        "0,2;4,0",
        "0, 2,\n4, 0,",
        '"0","2"\r"4","0"',
        "[[0,2],[4,0]]",
        "[\n [0, 2,],\n [4, 0,],\n]",
        "((0, 2), (4, 0))",
        "0\u00a02\n4\u30000",
    ],
)
def test_ordinary_ways_of_writing_a_grid(text):
    assert Board.parse(text).rows == ((0, 2), (4, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2,2/2,3", "Row 2, column 2: “3” is not a tile"),
        ("2,1", "Row 1, column 2"),
        ("2 x\n2 2", "Row 1, column 2: “x”"),
        ("2,-2", "Row 1, column 2"),
        ("2,2.5", "Row 1, column 2"),
        ("2 4 8" + "\n2 4 8 16" * 3, "Row 1, column 4"),
        ("2,4,8/2,4,8,16/2,4,8,16", "Row 1, column 4"),
        ("2,4,8,16\n2,,4,8,16\n2,4,8,16", "Row 2, column 2 is blank"),
        ("2\t4\t8\n4\t\t16\t2\n8\t32\t\t4\n2\t4\t8\t", "Row 1, column 4"),
        ("| 2 | x |\n|---|---|\n| 2 | 4 |", "Row 1, column 2: “x”"),
        ("+-----+\n| 2 4 |\n| 2 3 |\n+-----+", "Row 2, column 2: “3”"),
        ("+-----+\n| 2 4 |\n|     |\n| 2 4 |\n+-----+", "Row 2, column 1"),
        ("| 2     4 |\n| 2  8    |\n| 2  8    |", "Row 1, column 2 is blank"),
        ("My board,,\n2,4\n8,16", "Row 1, column 1: “My”"),
        ("array([[2, 4], [2, True]])", "Row 2, column 2: “True”"),
        ("[[2, 4], [2, 4], 8]", "“8” is outside"),
        ("   2       8\n       4   8\n   2   4", "Row 2, column 1 is blank"),
        ("2,,2", "Row 1, column 2 is blank"),
        ("2,2/2", "Row 2, column 2"),
        ("[[2,2],[2,", "brackets"),
        (" \n", "no grid"),
        ("2," * 20 + "2", "1 to 20"),
        ("2" * 5000, "not a tile"),
        ("2 " * 60_000, "longer than 100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_grid_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board.parse(text)


SPARSE = "0,2,4,8/4,0,16,2/8,32,0,4/128,64,32,0"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("\t2\t4\t8\n4\t\t16\t2\n8\t32\t\t4\n128\t64\t32\t", SPARSE),
        (",2,4,8\r\n4,,16,2\r\n8,32,,4\r\n128,64,32,\r\n", SPARSE),
        ("2\t4\t\n8\t16\t\n", "2,4/8,16"),
        ("2\t4\t\n8\t16\t\n2\t4\t\n", "2,4,0/8,16,0/2,4,0"),
        ("2\t4\t8\t\n8\t16\t2\t\n", "2,4,8/8,16,2"),
        ("2\t\t\t\n\t\t\t", "2,0,0,0/0,0,0,0"),
        ("\t2\t4\n\t8\t16\n\t\n", "2,4/8,16"),
        ("\t2 4 8\n\t8 16 0", "2,4,8/8,16,0"),
        ("2,0,,\n4,8,,\n,,,", "2,0/4,8"),
        ("1,024\t2\n16,384\t4", "1024,2/16384,4"),
        ('"1,024",128\n2,256', "1024,128/2,256"),
        ("2\t\t4\t\t0\n0\t\t8\t\t2", "2,4,0/0,8,2"),
        ("1024\t2\n2\t\t4", "1024,2/2,4"),
        ("\t4 128 256\n\t2,256,512", "4,128,256/2,256,512"),
        ("2E+00,1.024E+03", "2,1024"),
        ("[[2, ' '], [' ', 4]]", "2,0/0,4"),
        ("[2] [ ]\n[0][  4]", "2,0/0,4"),
        ('{"name": "a", "board": [[2, 4], [2, 4]], "score": 8}', "2,4/2,4"),
        ("[2 0; 0 4]", "2,0/0,4"),
        ("2,0;0,4;", "2,0/0,4"),
        ("[[2.048e+03 2.000e+00]\n [0.000e+00       nan]]", "2048,2/0,0"),
        ("|2|-|\n|-|-|", "2,0/0,0"),
        ("|2|-|\n|-|-|\n|4|**8**|", "2,0/4,8"),
        ("\x1b[1;33m2\x1b[0m 4\n8 _", "2,4/8,0"),
    ],
)
def test_a_grid_is_read_as_its_author_meant_it(text, meant):
    assert str(Board.parse(text)) == meant


def joined(rows, between, empty="", before="", after=""):
    return [before + between.join(f"{tile or empty}" for tile in row) + after for row in rows]


def markdown(rows, heading=()):
    lines = [*heading, *joined(rows, " | ", "", "| ", " |")]
    return "\n".join([lines[0], "|" + ":-:|" * len(rows), *lines[1:]])


def tall_box(rows):
    rule, gap = "┼────" * len(rows) + "┼\n", "│    " * len(rows) + "│\n"
    return rule + "".join(gap + line + gap + rule for line in joined(rows, "│", " ", "│", "│\n"))


WRITERS = {
    "spreadsheet": lambda rows: "\r\n".join(joined(rows, "\t")) + "\r\n",
    "csv": lambda rows: "\n".join(joined(rows, ",")),
    "tab after each": lambda rows: "\n".join(joined(rows, "\t", "0", after="\t")),
    "frame": lambda rows: "\n".join(["+---+", *joined(rows, "   ", "0", "|  ", "|"), "+---+"]),
    "box": lambda rows: "+--+--+".join(["", *joined(rows, "|", "  ", "\n|", "|\n"), ""]),
    "tall box": tall_box,
    "markdown": markdown,
    "blank heading": lambda rows: markdown(rows, ["|" + " |" * len(rows)]),
    "named columns": lambda rows: markdown(rows, ["|".join("ABCDEF"[: len(rows)])]),
    "fenced": lambda rows: "\n".join(["```text", *joined(rows, " ", "."), "```"]),
    "python": lambda rows: f"board = {[[tile or None for tile in row] for row in rows]}",
    "strings": lambda rows: str([[str(tile or "") for tile in row] for row in rows]),
    "row by row": lambda rows: "\n".join(map(str, map(list, rows))),
    "json": lambda rows: json.dumps({"grid": [[t or None for t in r] for r in rows]}, indent="\t"),
    "braces": lambda rows: str(rows).replace("(", "{").replace(")", "}"),
    "numpy": lambda rows: str(numpy.array(rows)),
    "numpy floats": lambda rows: str(numpy.array(rows, float)),
    "numpy repr": lambda rows: repr(numpy.array(rows, numpy.uint32)),
    "numpy scalars": lambda rows: str(list(map(list, numpy.array(rows)))),
    "own repr": lambda rows: repr(Board(rows)),
}
SQUARES = strategies.integers(2, 6).flatmap(lambda side: boards((side, side), (side, side), 16))


@pytest.mark.parametrize("writer", WRITERS)
@given(SQUARES.filter(lambda board: board.largest))
def test_what_other_programs_print_is_read_back(writer, board):
    assert Board.parse(WRITERS[writer](board.rows)) == board


@given(boards(heights=(1, 20), widths=(1, 20), largest=40))
def test_the_text_form_round_trips(board):
    assert Board.parse(str(board)) == board


@given(strategies.text("0248,/;[] \n\t|+.-²x") | strategies.text())
def test_any_text_is_refused_or_round_trips(text):
    try:
        board = Board.parse(text)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert Board.parse(str(board)) == board
