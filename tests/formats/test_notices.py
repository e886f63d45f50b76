import re

from game2048.formats.notices import read_notices


def test_the_notices_lose_their_wrapping_and_none_of_their_words(site):
    text = site["NOTICES.txt"].decode()
    notices = read_notices(text)
    assert [notice.title for notice in notices][1:3] == [
        "MIT License",
        "Mozilla Public License Version 2.0",
    ]
    shown = " ".join(f"{title} {' '.join(text for text, _ in parts)}" for title, parts in notices)
    assert re.findall(r"\w+", shown) == re.findall(r"\w+", text)
    prose = [text for _, parts in notices for text, is_table in parts if not is_table]
    assert [text for text in prose if re.search(r"\n|\*|---|===", text)] == []
    tables = [text.split()[0] for _, parts in notices for text, is_table in parts if is_table]
    assert tables == ["Release", "0.9.0"]  # the head and the body of Python's history
