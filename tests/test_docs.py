import doctest
import re

import pytest

from game2048.cli.main import main
from sitebuild.toolchain import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/interfaces.md", "docs/formats.md"])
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


def test_the_coachs_worked_example_is_what_the_command_prints(capsys):
    text = (ROOT / "docs/coach.md").read_text("utf-8")
    link, shown = re.search(r"game2048 review '(.*?)'\n(.*?)\n```", text, re.S).groups()
    assert main(["review", link]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in shown.split("\n\n...\n\n"))
