import doctest
import re
import sys

import pytest

from game2048.cli.autoplay import bot_games
from game2048.cli.main import main
from sitebuild.toolchain import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "name", ["README.md", "docs/interfaces.md", "docs/formats.md", "docs/bots.md"]
)
def test_the_examples_run(name):
    text = (ROOT / name).read_text("utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    )
    assert result.attempted and not result.failed


def test_links_between_the_docs_lead_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


@pytest.mark.parametrize("page", ["architecture", "starting"])
def test_the_files_that_a_page_names_are_there(page):
    text = (ROOT / f"docs/{page}.md").read_text("utf-8")
    named = re.findall(r"`(\w+/[\w/-]*(?:\.\w+)?)`", text)
    missing = [
        it for it in named if not any((top / it).exists() for top in (ROOT, ROOT / "py/game2048"))
    ]
    assert named and missing == []


def test_the_coachs_worked_example_is_what_the_command_prints(capsys):
    text = (ROOT / "docs/coach.md").read_text("utf-8")
    link, shown = re.search(r"game2048 review '(.*?)'\n(.*?)\n```", text, re.S).groups()
    assert main(["review", link]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in shown.split("\n\n...\n\n"))


@pytest.mark.slow
def test_each_bot_of_the_docs_beats_the_one_before_and_the_last_makes_2048(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    text = (ROOT / "docs/bots.md").read_text("utf-8")
    first, second, addition, _ = re.findall(r"```python\n(.*?)```", text, re.S)
    results = []
    for code in (first, second, second + addition):
        (tmp_path / "bot.py").write_text(code)
        results.append(bot_games(str(tmp_path / "bot.py"), 1, "bots-2")[0].result)
    assert results == sorted(results) and results[-1].largest >= 2048
