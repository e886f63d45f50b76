"""The docs' recipe for a rule set, followed as it is written."""

import re
import textwrap

from playwright.sync_api import expect

from sitebuild.site import site_files
from sitebuild.toolchain import ROOT
from support import LEFT, copy_source


def test_a_rule_set_needs_only_the_rules_and_the_catalogues(tmp_path, server, visit):
    recipe = (ROOT / "docs/architecture.md").read_text("utf-8").partition("Add a rule set")[2]
    code = textwrap.dedent(re.search(r"```python\n(.*?)```", recipe, re.DOTALL)[1])
    package = copy_source(tmp_path) / "py/game2048"
    with open(package / "rules.py", "a", encoding="utf-8") as rules:
        rules.write(f"{code}\nRULE_SETS['sprint'] = Sprint()\n")
    for path in package.glob("text/*.json"):
        messages = '"rules_sprint": "Sprint", "about_sprint": "Make 128.", "rules_classic"'
        path.write_text(path.read_text("utf-8").replace('"rules_classic"', messages), "utf-8")
    server.files = site_files(tmp_path)

    player = visit()
    player.panel("modes")
    player.choose("mode", "sprint")
    player.button("Start a new game").click()
    expect(player("#badges")).to_have_text("Sprint")
    expect(player("#instructions")).to_contain_text("Make 128 to win.")
    player.follow("#board=64,64,0/0,0,0&rules=sprint")
    player.keys(LEFT)
    expect(player.reload()("#outcome")).to_contain_text("You made 128, and no move is left")
