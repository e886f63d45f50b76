import json

from playwright.sync_api import expect

from player import Player
from support import FIXTURES, GOLDEN, played, stored

FILL = """spare => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem("other" + n++, "x".repeat(size)); } catch { size >>= 1; }
    }
    localStorage.other0 = localStorage.other0.slice(spare);
}"""


def test_a_killed_tab_resumes_with_undo_and_redo(visit):
    game, player = played("kept", 12), visit("#seed=kept")
    player.play(game)
    player.keys("u")
    again = Player(player.context.new_page(), player.url)
    player.close()
    assert again.visit().shows(game.seek(11))
    again.keys("r")
    assert again.shows(game)
    again.keys(*"u" * 13)
    assert again.shows(game.seek(0))


def test_version_1_storage_opens(visit):
    player = visit(storage=json.loads((FIXTURES / "storage-1.json").read_bytes()))
    shown = [str(player.board), player.number("score"), player.number("moves")]
    assert shown == GOLDEN["golden"][:3]
    expect(player.panel("games").locator("li")).to_have_count(len(GOLDEN))


def test_two_tabs_follow_each_other(visit):
    game, one = played("tabs", 20), visit("#seed=tabs")
    two = Player(one.context.new_page(), one.url).visit()
    one.play(game.seek(10))
    expect(two("#moves")).to_have_text("10")
    two.keys(*game.record.moves.between(10, 20))
    expect(one("#moves")).to_have_text("20")
    expect(one("#best")).to_have_text(str(game.score))
    assert one.shows(game)


def test_play_goes_on_with_storage_blocked(profile):
    game, player = played("blocked", 12), profile()
    player.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {
                get() { throw new DOMException("", "SecurityError"); },
            });"""
    )
    player.visit("#seed=blocked")
    expect(player("#notice")).to_contain_text("not being saved")
    player("#hint").click()
    expect(player("#pointer")).to_be_visible()
    expect(player("#notice")).to_contain_text("not being saved")
    player.keys(game.record.moves[0], "u")
    player("#notice-close").click()
    player.play(game)
    assert player.shows(game) and player("#notice").text_content() == ""


def test_a_full_storage_warns_offers_export_and_drops_nothing(visit):
    player = visit(storage=stored(played(moves=20, shape=(8, 8))))
    player.evaluate(FILL, 5)
    expect(player.reload()("#notice")).to_contain_text("nearly full")
    player.keys(*"wasd" * 20)
    expect(player("#notice")).to_contain_text("not being saved")
    player("#notice-action").click()
    with player.expect_download() as download:
        player.button("Export").click()
    (game,) = json.loads(download.value.path().read_bytes())["games"]
    assert game["length"] == player.number("moves") > 90


def test_a_setting_that_full_storage_refused_is_reported_by_the_next_panel(visit):
    player = visit(storage=stored(played()))
    player.evaluate(FILL, 0)
    player.panel("settings").get_by_label("Dark").check()
    player.panel("help")
    expect(player("#notice")).to_contain_text("not being saved")


def test_a_damaged_save_is_reported_and_kept(visit):
    storage = stored(played("a"), played("b")) | {"game2048:game:game1": '{"version":1,"si'}
    player = visit(storage=storage)
    expect(player("#notice")).to_contain_text("cut short or damaged")
    player.keys(*"wasd")
    assert player.storage["game2048:game:game1"] == storage["game2048:game:game1"]
    expect(player.panel("games")).to_contain_text("cannot be read: 1")
    player.locator(".games li").last.get_by_role("button").first.click()
    assert player.shows(played("a"))
