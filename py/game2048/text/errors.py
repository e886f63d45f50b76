"""The causes that an InputError can name."""

MESSAGES = {
    "board_size": (
        "A board needs {low} to {high} cells a side, not {height}×{width}.",
        "보드는 한 변이 {low}~{high}칸이어야 하는데 {height}×{width}입니다.",
    ),
    "row_length": (
        "Row {row}, column {column}: the row has a length of {found}, but {expected} is needed.",
        "{row}행 {column}열: 이 행은 {expected}칸이어야 하는데 {found}칸입니다.",
    ),
    "bad_tile": (
        "Row {row}, column {column}: “{text}” is not a tile. Use 2, 4, 8 and so on, or 0 for empty.",
        "{row}행 {column}열의 값(“{text}”)은 타일이 아닙니다. 2, 4, 8 같은 수를 쓰고, 빈칸은 0으로 적어 주세요.",
    ),
    "blank_tile": (
        "Row {row}, column {column} is blank. Write 0 for an empty cell.",
        "{row}행 {column}열에 값이 없습니다. 빈칸은 0으로 적어 주세요.",
    ),
    "grid_empty": ("There is no grid to read.", "읽을 내용이 없습니다."),
    "grid_brackets": ("The brackets do not pair up.", "괄호의 짝이 맞지 않습니다."),
    "text_too_long": (
        "The text is longer than {limit:,} characters.",
        "내용이 {limit:,}자를 넘습니다.",
    ),
    "no_tiles": ("The board needs at least one tile.", "보드에 타일이 하나는 있어야 합니다."),
    "tile_too_large": (
        "A starting tile can be at most 2^{exponent}.",
        "시작 타일은 2^{exponent}까지만 쓸 수 있습니다.",
    ),
    "bad_size": (
        "“{text}” is not a size. Write it as 5 or 3x4.",
        "크기(“{text}”)를 알 수 없습니다. 5 또는 3x4처럼 적어 주세요.",
    ),
    "bad_rules": (
        "“{text}” is not a rule set. The rules are classic or twos.",
        "규칙(“{text}”)을 알 수 없습니다. classic 또는 twos를 써 주세요.",
    ),
    "bad_language": (
        "“{text}” is not a language of this game. lang is en or ko.",
        "지원하지 않는 언어(“{text}”)입니다. en 또는 ko를 써 주세요.",
    ),
    "seed_too_long": (
        "The seed is longer than {limit} characters.",
        "시드가 {limit}자를 넘습니다.",
    ),
    "size_mismatch": (
        "The size is {size}, but the board is {board}.",
        "지정한 크기({size})와 보드의 크기({board})가 다릅니다.",
    ),
    "unknown_parameter": (
        "“{name}” is not one of board, size, rules, seed, lang and game.",
        "알 수 없는 항목(“{name}”)이 있습니다. board, size, rules, seed, lang, game만 쓸 수 있습니다.",
    ),
    "repeated_parameter": (
        "“{name}” is given twice.",
        "같은 항목(“{name}”)이 두 번 들어 있습니다.",
    ),
    "bad_encoding": ("The text is not valid UTF-8.", "올바른 UTF-8 텍스트가 아닙니다."),
    "link_mixed": (
        "A shared game cannot be combined with board, size, rules or seed.",
        "공유된 게임은 board, size, rules, seed와 함께 쓸 수 없습니다.",
    ),
    "link_too_long": (
        "The link is longer than {limit:,} characters.",
        "링크가 {limit:,}자를 넘습니다.",
    ),
    "link_damaged": (
        "The link was cut short or altered. Ask for it again, and copy all of it.",
        "링크가 잘렸거나 바뀌었습니다. 링크를 다시 받아 끝까지 복사해 주세요.",
    ),
    "too_many_moves": (
        "A link holds at most {limit:,} moves.",
        "링크에는 {limit:,}수까지만 담을 수 있습니다.",
    ),
    "impossible_move": (
        "Move {number:,} is impossible: nothing can slide that way.",
        "{number:,}번째 수는 둘 수 없는 수입니다. 그쪽으로 움직일 타일이 없습니다.",
    ),
    "newer_format": (
        "It comes from a newer version of the game (format {version}). Reload to update.",
        "더 새로운 버전(형식 {version})에서 만든 것입니다. 새로고침해서 업데이트해 주세요.",
    ),
    "bad_field": ("Its “{name}” is missing or damaged.", "“{name}” 항목이 없거나 손상되었습니다."),
    "not_json": ("It is cut short or damaged.", "내용이 잘렸거나 손상되었습니다."),
    "not_backup": ("It is not a backup of this game.", "이 게임의 백업 파일이 아닙니다."),
    "file_too_large": (
        "The file is larger than {megabytes} MB.",
        "파일이 {megabytes}MB를 넘습니다.",
    ),
    "in_game": ("Game {number:,}: {cause}", "{number:,}번째 게임: {cause}"),
    "no_room": (
        "There is no room for it in this browser. Delete some games first.",
        "브라우저에 저장 공간이 부족합니다. 먼저 게임을 몇 개 지워 주세요.",
    ),
    "weights_damaged": ("Its data file is damaged.", "데이터 파일이 손상되었습니다."),
}
