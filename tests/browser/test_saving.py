import json

import pytest
from playwright.sync_api import expect

from game2048.steps import finish
from player import Player, arrow
from support import FIXTURES, GOLDEN, LEFT, UP, MemoryBackend, played, saves_in, stored

FILL = """spare => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem("other" + n++, "x".repeat(size)); } catch { size >>= 1; }
    }
    localStorage.other0 = localStorage.other0.slice(spare);
}"""
# Both tabs wait for one moment, and then move without hearing of each other.
BURST = """([keys, at]) => void setTimeout(() => {
    while (Date.now() < at + 100);
    for (const key of keys) dispatchEvent(new KeyboardEvent("keyup", { key }));
    window.hasBurst = true;
}, at - Date.now())"""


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
    player.panel("games")
    with player.expect_download() as download:
        player.button("Export").click()
    unreadable = json.loads(download.value.path().read_bytes())["unreadable"]
    assert unreadable == {"game:game1": storage["game2048:game:game1"]}
    player.button("Delete these").click()
    assert "game2048:game:game1" not in player.storage
    player.button("Undo").click()
    expect(player("dialog")).to_contain_text("cannot be read: 1")


@pytest.mark.parametrize("moves", [1, 12])
def test_two_tabs_that_move_at_once_lose_nothing(visit, moves):
    game = played(moves=506, shape=(8, 8))
    one = visit(storage=stored(game))
    two = Player(one.context.new_page(), one.url).visit()
    lines = {one: ([LEFT, UP] * 6)[:moves], two: ([UP, LEFT] * 6)[:moves]}
    at = one.evaluate("Date.now() + 300")
    for player, line in lines.items():
        player.evaluate(BURST, [list(map(arrow, line)), at])
    for player in lines:
        player.wait_for_function("() => window.hasBurst")
    expect(one.panel("games").locator("li").first).to_be_visible()
    # On a busy machine one tab may hear of the other after all, and then plays on from its moves.
    one.wait_for_function(
        """added => Object.keys(localStorage).filter(key => key.includes(":game:"))
            .reduce((sum, key) => sum + JSON.parse(localStorage[key]).length - 506, 0) >= added""",
        arg=2 * moves,
    )
    library = saves_in(MemoryBackend(one.storage)).library
    for kept in map(library.load, library.ids()):
        assert finish(kept.game.record.replay()) == kept.game


def test_a_save_that_does_not_replay_is_noticed_and_recovered(visit):
    storage = json.loads((FIXTURES / "storage-1.json").read_bytes())
    storage["game2048:game:golden"] = storage["game2048:game:golden"].replace("1024", "4096")
    player = visit(storage=storage)
    expect(player("#notice")).to_contain_text("was damaged. Moves recovered: 1,200")
    assert str(player.board) == GOLDEN["golden"][0]


def test_under_full_storage_a_new_game_does_not_claim_that_the_last_is_kept(visit):
    player = visit(storage=stored(played(moves=20, shape=(8, 8))))
    player.evaluate(FILL, 0)
    player.keys(*"wasd" * 5, "n")
    expect(player("#notice")).to_contain_text("another game has changes that will be lost")
    expect(player.panel("games")).to_contain_text("Not saved")


def test_under_full_storage_an_undone_delete_says_that_it_is_not_saved(visit):
    player = visit(storage=stored(played("a"), played("b")))
    player.panel("games")
    player.button("Delete").last.click()
    player.evaluate(FILL, 0)
    player.button("Undo").click()
    expect(player("#panel-message")).to_contain_text("back for now, but not saved")


def test_a_game_that_another_tab_deleted_is_called_that(visit):
    one = visit(storage=stored(played("a"), played("b")))
    two = Player(one.context.new_page(), one.url).visit()
    for player in (one, two):
        expect(player.panel("games").locator("li")).to_have_count(2)
    two.button("Delete").last.click()
    one.wait_for_function("() => !localStorage['game2048:game:game0']")
    one("li").last.get_by_role("button").first.click()
    expect(one("#notice")).to_have_text("That game has been deleted, perhaps in another tab.")


def test_lasting_storage_is_asked_for_once_a_game_is_worth_keeping(profile):
    game, player = played("lasting", 30), profile()
    player.add_init_script(
        """window.asked = 0;
        navigator.storage.persist = async () => Boolean(++asked);
        navigator.storage.persisted = async () => asked > 0;"""
    )
    expect(player.visit("#seed=lasting").panel("backup")).to_contain_text("may clear your games")
    player.close_panel()
    assert player.evaluate("asked") == 0
    player.play(game)
    expect(player.panel("backup")).to_contain_text("has agreed to keep your games")
    assert player.evaluate("asked") == 1
