"""2048.html, opened from a disk."""

import shutil

from playwright.sync_api import expect

from sitebuild.site import site_files
from sitebuild.toolchain import ROOT
from support import played

GAME = played("host", 8)


def test_the_single_file_plays_with_no_network(profile, site_folder, tmp_path):
    player = profile(offline=True)
    player.url = tmp_path.joinpath(shutil.copy(site_folder / "2048.html", tmp_path)).as_uri()
    player.visit("#seed=host").play(GAME)
    assert player.reload().shows(GAME)
    player("#hint").click()
    expect(player("#pointer")).to_be_visible()
    player("#share").click()
    assert player("#share-link").input_value().startswith("#game=")
    player.panel("daily")
    player.button("Play today’s game").click()
    player.keys(*"wasd")
    player.panel("daily")
    assert "points" in player.daily_result and "file:" not in player.daily_result
    player("#open-puzzle").click()
    expect(player("#practice-board")).to_be_visible()
    player.keys(*"wasd")
    expect(player("#practice-text strong")).to_be_visible()
    player.keys("Escape")
    player.panel("help")
    player.button("Licences").click()
    expect(player("dialog")).to_contain_text("Mozilla Public License Version 2.0")
    expect(player.panel("workshop")).to_contain_text("Open any hosted copy")
    assert not player("a").count()
    player.setting("language", "ko")
    expect(player("#new-game")).to_have_text("새 게임")


def test_the_single_file_shares_the_address_that_it_was_built_with(profile, tmp_path):
    file = tmp_path / "2048.html"
    source = 'https://example.org/code?a="b"&c'
    player = profile(offline=True)
    file.write_bytes(site_files(ROOT, "https://example.org/2048", source)["2048.html"])
    player.url = file.as_uri()
    player.visit().panel("share")
    assert player("#share-link").input_value().startswith("https://example.org/2048/#game=")
    expect(player.panel("menu").get_by_role("link")).to_have_attribute("href", source)
    link = player.panel("workshop").get_by_role("link")
    expect(link).to_have_attribute("href", "https://example.org/2048/#workshop")
