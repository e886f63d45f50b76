import re

from game2048.formats.licences import read_licences


def test_the_licences_lose_their_wrapping_and_none_of_their_words(site):
    text = site["NOTICES.txt"].decode()
    licences = read_licences(text)
    assert [licence.title for licence in licences][1:3] == [
        "MIT License",
        "Mozilla Public License Version 2.0",
    ]
    shown = " ".join(f"{title} {' '.join(text for text, _ in parts)}" for title, parts in licences)
    assert re.findall(r"\w+", shown) == re.findall(r"\w+", text)
    prose = [text for _, parts in licences for text, is_table in parts if not is_table]
    assert [text for text in prose if re.search(r"\n|\*|---|===", text)] == []
    tables = [text.split()[0] for _, parts in licences for text, is_table in parts if is_table]
    assert tables == ["Release", "0.9.0"]  # the head and the body of Python's history
