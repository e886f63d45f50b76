"""Reading a grid of numbers, however a person, a spreadsheet or a program wrote it.

The text is cut into rows, and each row into cells by the firmest separator that it has: bars,
then tabs, then commas, semicolons and spaces. A blank between two separators is an empty cell.
"""

import re
from collections import Counter
from itertools import groupby

from ..errors import InputError

MAX_TEXT = 100_000
MAX_DIGITS = 1_000
EMPTY_MARKS = ("0", ".", "-", "_", "·", "none", "null", "nan")

NOISE = r"(?m)[\ufeff\u200b]|\x1b\[[\d;]*m|^ *```.*"  # also a terminal's colours, and code fences
BAR = "[|│┃║]"
RULE = r"[-+=:|\s\u2500-\u257f]*"  # all that a line of a box can hold
STROKE = r"--|==|\+|:-|-:|[─━═]"  # which tells it from a row of dashes
SCALAR = r"\b(?:np|numpy)\.u?(?:int|float)\d+\(([^()]*)\)"  # as NumPy shows one number
NAME = r"""\bdtype=[\w.]+|["']?\b[A-Za-z_][\w.]{0,40}["']?(?:\s*[=:]|(?=\())"""
LIST = r"[\[({]([^][(){}]*)[])}]"
QUOTED = r"""(?<!\w)(["'])([^"']*)\1"""
OTHER_FIELD = r'"\w+"\s*:\s*(?:"[^"]*"|[\w.-]+)'  # beside the grid, in a JSON object
GROUPED = r"[1-9]\d{0,2}(?:[,.' ]\d{3})+"  # 1,024
FLOAT = r"(\d+)\.?(\d*)(?:e\+?(\d{1,2}))?"  # 2. and 2.048e+03

Row = list[str]


def read_grid(text: str) -> list[list[int]]:
    """docs/interfaces.md lists the ways of writing one. Rows may differ in length."""
    if len(text) > MAX_TEXT:
        raise InputError("text_too_long", limit=MAX_TEXT)
    if not text.strip("0123456789,/"):  # the form that games are stored in, so worth a short cut
        try:
            return [list(map(int, row.split(","))) for row in text.split("/")]
        except ValueError:
            pass
    lines = _lines(re.sub(NOISE, "", text))
    rows = _boxed(lines) if re.search(BAR, text) else _unboxed(lines)
    if not rows:
        raise InputError("grid_empty")
    tiles = [
        [_number(cell, row, column) for column, cell in enumerate(cells, 1)]
        for row, cells in enumerate(rows, 1)
    ]
    width = usual_length(list(map(len, rows)))
    for number, row in enumerate(rows, 1):
        if "" in row and (len(row) > width or len(rows) == 1):  # a separator typed twice, it seems
            raise InputError("blank_tile", row=number, column=row.index("") + 1)
    return tiles


def usual_length(lengths: list[int]) -> int:
    """What most rows have, so that the odd one is blamed. A tie goes to the square."""
    counts = Counter(lengths)
    return max(counts, key=lambda length: (counts[length], length == len(lengths)))


def _lines(text: str) -> list[str]:
    """The text of each row: a line, what lies between slashes, or an innermost list."""
    if re.search(r"[\[({]", text):
        text = _unbracketed(re.sub(NAME, "", re.sub(OTHER_FIELD, "", re.sub(SCALAR, r"\1", text))))
    lines = [row for line in text.splitlines() for row in line.split("/") if row.strip(" ")]
    if len(lines) == 1 and any(len(_cells(part)) > 1 for part in lines[0].split(";")):
        return lines[0].rstrip("; ").split(";")  # 2,0;0,4
    return lines


def _unbracketed(text: str) -> str:
    """Each innermost list on a line of its own."""
    if sum(map(text.count, "[({")) != sum(map(text.count, "])}")):
        raise InputError("grid_brackets")
    if stray := re.search(r"[^][(){}\s,;]+", re.sub(LIST, " ", text)):
        raise InputError("grid_stray", text=stray[0])
    lists: list[str] = re.findall(LIST, text)
    if re.search(r"\] *\[", text) and not re.search(r"[,;]|[\w.-]\s+[\w.-]|\[\[", text):
        return re.sub(LIST, r' "\1" ', text)  # [2] [4], with brackets round each cell
    if len(lists) == 1 and "," not in lists[0]:
        return lists[0]  # [2 0; 0 4]
    return "\n".join(" ".join(cells.split()).rstrip(",") for cells in lists)


def _cells(line: str) -> Row:
    if re.search(BAR, line):
        return [cell.strip() for cell in re.split(BAR, line)]
    line = re.sub(QUOTED, lambda cell: f'"{_ungrouped(cell[2].strip())}"', line)
    by_tabs = [cell.strip() for cell in line.split("\t")]
    if len(by_tabs) > 1 and not any(re.search(r"[\s,;]", _ungrouped(cell)) for cell in by_tabs):
        return by_tabs
    line = " ".join(line.split())
    return re.split(r" ?[,;] ?| ", line) if line else []


def _ungrouped(cell: str) -> str:
    """1,024 is one tile, but 2,128 is two."""
    if len(cell) < 40 and re.fullmatch(GROUPED, cell):
        digits = re.sub(r"\D", "", cell)
        return digits if int(digits).bit_count() == 1 else cell
    return cell


def _is_rule(line: str) -> bool:
    return bool(re.fullmatch(RULE, line) and re.search(STROKE, line))


def _unboxed(lines: list[str]) -> list[Row]:
    """Blanks at the edges may be cells, or stray separators. The square reading wins."""
    lines = [line for line in lines if not _is_rule(line)]
    if len({cell.end() for line in lines for cell in re.finditer(r"\S+", line)}) == len(lines):
        _check_gaps(lines)  # they end in as many columns as a square has
    rows = list(map(_cells, lines))
    filled = [row for row in rows if any(row)]
    if not filled:
        return []
    width = usual_length(list(map(len, filled)))
    whole = [row for row in rows if any(row) or len(row) == width]
    ended = [row if row[-1] else row[:-1] for row in whole]  # a separator after every cell
    bare = [_without_margins(row) for row in filled]
    is_spelled_out = any(cell.lower() in EMPTY_MARKS for row in bare for cell in row)
    readings = [whole, ended]
    if all(map(all, bare)) and (is_spelled_out or _line_up(filled)):
        readings.insert(1, bare)
    if _is_aligned_by_tabs(lines, filled, is_spelled_out):
        readings.append([[cell for cell in row if cell] for row in filled])
    even = [reading for reading in readings if len(set(map(len, reading))) == 1]
    square = [reading for reading in even if len(reading) == len(reading[0]) > 1]
    solid = [it for it in even if all(map(all, it)) and (is_spelled_out or it is not bare)]
    return (square or solid or even or [ended if all(map(all, ended)) else whole])[0]


def _is_aligned_by_tabs(lines: list[str], rows: list[Row], is_spelled_out: bool) -> bool:
    """Whether runs of tabs only line the numbers up, as no spreadsheet would have written them."""
    if not any("\t\t" in line for line in lines):
        return False
    if len(set(map(len, rows))) > 1:
        return is_spelled_out or all(sum(map(bool, row)) == len(rows) for row in rows)
    return is_spelled_out and all(all(it) or not any(it) for it in zip(*rows, strict=True))


def _without_margins(row: Row) -> Row:
    used = [column for column, cell in enumerate(row) if cell]
    return row[used[0] : used[-1] + 1]


def _line_up(rows: list[Row]) -> bool:
    """Whether all begin in one column."""
    return len({list(map(bool, row)).index(True) for row in rows}) == 1


def _boxed(lines: list[str]) -> list[Row]:
    """A table drawn with bars. Its rules part it into bands of lines."""
    lines = [line.strip() for line in lines if line.strip()]
    _check_gaps([line[1:-1] for line in lines if not _is_rule(line)])
    bands = [
        [_cells(re.sub(f"^{BAR}|{BAR}$", "", line)) for line in band]
        for is_rule, band in groupby(lines, _is_rule)
        if not is_rule
    ]
    one_each = [[row for row in band if any(row)] or band[:1] for band in bands]
    if len(bands) > 1 and len(set(map(len, bands))) == 1 and set(map(len, one_each)) == {1}:
        bands = one_each  # cells several lines tall
    rows = [row for band in bands for row in band]
    if len(rows) > 2 and set(rows[1]) == {"-"} and len(rows) != len(rows[1]):
        del rows[1]  # Markdown's shortest rule
    elif len(bands) != 2 or len(bands[0]) != 1:
        return rows
    return rows[1:] if _is_heading(rows[0], rows[1:]) else rows


def _check_gaps(lines: list[str]) -> None:
    """In columns padded with spaces, only a number's place shows that a blank comes before it."""
    rows = [[cell.span() for cell in re.finditer(r"\S+", line)] for line in lines]
    if set(map(len, rows)) == {len(rows)} or len(set(map(len, rows))) > 1:
        return  # square, or refused anyway
    are_padded = all(re.fullmatch(r"[\d ]*", line) and "  " in line for line in lines)
    if are_padded and not any("0" in line.split() for line in lines):
        for column, spans in enumerate(zip(*rows, strict=True), 1):
            if max(spans)[0] > min(spans)[1] + 1:
                raise InputError("blank_tile", row=spans.index(max(spans)) + 1, column=column)


def _is_heading(first: Row, others: list[Row]) -> bool:
    """A Markdown table must have one, so its author leaves it blank, or names the columns."""
    if not any(first):
        return all(map(all, others)) or len(others) + 1 != len(first)
    counting = [str(number) for number in range(len(first) + 1)]
    are_names = all(cell[:1].isalpha() and cell.lower() not in EMPTY_MARKS for cell in first)
    return are_names or first in (counting[:-1], counting[1:])


def _number(cell: str, row: int, column: int) -> int:
    digits = cell.strip("\"'*` ").lower()
    if not digits or digits in EMPTY_MARKS:
        return 0
    if len(digits) < 40 and (found := re.fullmatch(FLOAT, digits)):
        places, fraction = int(found[3] or 0), found[2].rstrip("0")
        if len(fraction) <= places:
            digits = found[1] + fraction.ljust(places, "0")
    digits = _ungrouped(digits)
    if not digits.isdecimal() or len(digits) > MAX_DIGITS:
        raise InputError("bad_tile", row=row, column=column, text=cell.strip("\"'"))
    return int(digits)
