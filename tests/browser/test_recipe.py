"""The docs' recipe for a mode, followed as it is written."""

import re
import textwrap

from playwright.sync_api import expect

from sitebuild.site import site_files
from sitebuild.toolchain import ROOT
from support import LEFT, copy_source


def replace_in(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_a_mode_needs_only_its_folder_and_the_catalogues(tmp_path, server, visit):
    recipe = (ROOT / "docs/extending.md").read_text("utf-8")
    blocks = re.findall(r"```\w+\n(.*?) *```", recipe, re.DOTALL)
    rules, bar, messages = map(textwrap.dedent, blocks[:3])
    package = copy_source(tmp_path) / "py/game2048"
    folder = package / "modes/sprint"
    folder.mkdir()
    (folder / "__init__.py").write_text(rules)
    (folder / "bar.py").write_text(bar)
    (folder / "style.css").write_text("#mode-bar.sprint { font-style: italic; }")
    replace_in(package / "modes/__init__.py", "import power_ups", "import sprint, power_ups")
    replace_in(package / "modes/__init__.py", "timed.MODE", "timed.MODE, sprint.MODE")
    for catalogue in package.glob("text/*.json"):
        replace_in(catalogue, '"rules_classic"', f'{messages}"rules_classic"')
    server.files = site_files(tmp_path)

    player = visit()
    player.panel("modes")
    player.choose("mode", "sprint")
    player.button("Start a new game").click()
    expect(player("#badges")).to_have_text("Sprint · Goal 128")
    expect(player("#instructions")).to_contain_text("Make 128 to win.")
    expect(player("#mode-bar")).to_have_css("font-style", "italic")
    player.follow("#board=32,32,64/0,0,0&rules=sprint")
    player.keys(LEFT)
    expect(player("#mode-bar")).to_have_text("64 of 128")
    player.keys(LEFT)
    expect(player.reload()("#outcome")).to_contain_text("You made 128, and no move is left")
