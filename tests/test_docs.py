import ast
import doctest
import re

import pytest

from game2048.cli.main import main
from sitebuild.toolchain import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
POINTER = r"\[`([\w.]+)`]\((\S+\.py)\)"


@pytest.mark.parametrize(
    "name", ["README.md", *(f"docs/{it}.md" for it in ("interfaces", "formats", "bots", "tour"))]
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


@pytest.mark.parametrize("page", ["architecture", "starting", "workshop"])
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


def test_each_pointer_of_the_tour_names_what_its_file_defines():
    pointers = re.findall(POINTER, (ROOT / "docs/tour.md").read_text("utf-8"))
    assert len(pointers) > 20
    for name, path in pointers:
        node = ast.parse((ROOT / "docs" / path).read_bytes())
        for part in name.split("."):
            defined = {getattr(child, "name", None): child for child in node.body}
            assert part in defined, name
            node = defined[part]


@pytest.mark.parametrize("page", ["tour", "bots"])
def test_a_korean_page_has_the_same_code_pointers_and_sections(page):
    english, korean = ((ROOT / f"docs/{page}{it}.md").read_text("utf-8") for it in ("", ".ko"))
    for pattern in (r"(?s)```.*?```", POINTER, r"(?m)^#+ \d?"):
        assert sorted(re.findall(pattern, korean)) == sorted(re.findall(pattern, english))
