import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game2048 import Board
from game2048.formats.links import game_fragment
from game2048.formats.shared_games import SharedGame
from game2048.game import Record, Setup
from game2048.moves import Moves
from support import FIXTURES, GOLDEN, cornered, link_to, played, stored

GAME = played("share", 40)


def fragment(field):
    return "#" + field.input_value().partition("#")[2]


def saved_games(player):
    return {key: text for key, text in player.storage.items() if ":game:" in key}


def import_file(player, path):
    """From the disk, as Playwright is slow to hand over many bytes."""
    with player.expect_file_chooser() as chooser:
        player.button("Import").click()
    chooser.value.set_files(path)


def test_a_game_is_shared_opened_elsewhere_scrubbed_and_continued(visit):
    sender = visit("#seed=share", permissions=["clipboard-read", "clipboard-write"])
    sender.play(GAME)
    sender("#share").click()
    sender.button("Copy").first.click()
    expect(sender("#panel-message")).to_have_text("Copied.")
    assert sender.evaluate("navigator.clipboard.readText()") == sender("#share-link").input_value()

    friend = visit(fragment(sender("#share-link")) + ").")
    assert friend.shows(GAME)
    friend("#mode-bar").get_by_text("Replay").click()
    friend("[type=range]").fill("15")
    friend.button("One move back").click()
    friend.keys("ArrowRight", "ArrowRight")
    expect(friend("dialog")).to_contain_text(f"Before move 17 of 40 · Score {GAME.seek(16).score}")
    friend.button("Play from here").click()
    friend.keys(*GAME.record.moves.between(16, 20))
    assert friend.reload().shows(GAME.seek(20)) and friend.number("best") == 0
    expect(friend.panel("games").locator("li")).to_have_count(2)
    expect(friend("dialog")).to_contain_text("40 moves")
    expect(friend.panel("stats")).to_contain_text("Play a game")

    friend.follow(fragment(sender("#share-link")))
    friend("#mode-bar").get_by_text("Beat this").click()
    assert friend.shows(GAME.seek(0))


def test_nothing_shared_holds_a_tracker_and_a_near_miss_is_named(visit):
    player = visit("?fbclid=abc&mc_eid=123#sise=5&seed=share&si=1")
    expect(player("#notice")).to_contain_text("Did it mean “size”?")
    assert player.shows(GAME.seek(0))
    for panel, field in (("share", "#share-link"), ("editor", "#editor-link")):
        assert player.panel(panel).locator(field).input_value().startswith(player.url + "#")
    player.panel("daily")
    player.button("Play today’s game").click()
    player.keys(*"wasd")
    player.panel("daily")
    assert re.search(rf"\n{player.url}#daily=[\d-]+p$", player.daily_result)


def test_a_link_opened_again_adds_no_game(visit):
    player = visit(storage=stored(GAME))
    for game in (GAME, GAME.seek(9), GAME.seek(9), GAME.seek(8), GAME.seek(9)):
        player.follow(link_to(game))
        assert player.shows(game)
    assert len(saved_games(player)) == 3


def test_a_picture_of_the_board_is_saved_or_sent_with_its_link(profile):
    player = profile()
    player.add_init_script(
        "navigator.canShare = () => true; navigator.share = async data => { window.sent = data }"
    )
    player.visit("#board=2048,0/0,0")("#share").click()
    link = player("#share-link").input_value()
    player(".picture .primary").click()
    assert player.evaluate("[sent.files[0].type, sent.text.split('\\n')[1]]") == ["image/png", link]
    player.button("Send").nth(1).click()
    assert player.evaluate("sent.url") == link
    with player.expect_download() as download:
        player.button("Save picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    corner = (
        "canvas => canvas.getContext('2d').getImageData(200, 350, 1, 1).data.slice(0, 3).join()"
    )
    painted = player(".picture canvas").evaluate(corner).replace(",", ", ")
    expect(player("#cell-0-0")).to_have_css("background-color", f"rgb({painted})")


def test_a_bad_shared_link_touches_nothing(visit):
    player = visit(storage=stored(GAME))
    before = player.storage
    impossible = game_fragment(SharedGame(Record(Setup("s"), Moves("0" * 99))))
    for link, cause in (
        (link_to(GAME)[:-12], "cut short"),
        (impossible, "impossible"),
        ("#game=7.x", "newer"),
    ):
        player.follow(link)
        expect(player("#notice")).to_contain_text(cause)
    assert player.storage == before and player.shows(GAME)


def test_a_long_link_opens_and_its_replay_plays_to_the_end(visit):
    game = played("long", 30_000, (8, 8))
    player = visit(link_to(game))
    assert player.shows(game)
    player.panel("replay")
    player("[type=range]").fill("29900")
    expect(player("dialog")).to_contain_text(f"Score {game.seek(29_900).score:,}")
    player("#speed").select_option("120")
    player.button("Play").click()
    expect(player("dialog")).to_contain_text("Move 30,000 of 30,000")
    expect(player.button("Play")).to_be_visible()


def test_version_1_links_and_backups_open(visit):
    player = visit("#" + (FIXTURES / "link-1.txt").read_text("utf-8").strip().partition("#")[2])
    assert [str(player.board), player.number("score")] == GOLDEN["golden"][:2]
    player.panel("backup")
    import_file(player, FIXTURES / "backup-1.json")
    expect(player("#panel-message")).to_contain_text("Games imported: 4")


def test_a_dropped_backup_is_imported(visit):
    player = visit()
    player.panel("backup")
    player.drop(FIXTURES / "backup-4.json")
    expect(player("#panel-message")).to_contain_text("Games imported: 7")


def test_a_backup_is_restored_into_an_empty_profile(visit, tmp_path):
    old = visit(storage=stored(played("a"), played("<b>", 600, (6, 6)), GAME))
    old.setting("theme", "dark")
    old.panel("backup")
    with old.expect_download() as download:
        old.button("Export").click()
    data = download.value.path().read_bytes()
    for name, content in (("whole", data), ("cut", data[:-30]), ("huge", b" " * 20_000_001)):
        (tmp_path / f"{name}.json").write_bytes(content)

    new = visit()
    new.panel("backup")
    before = new.storage
    import_file(new, tmp_path / "cut.json")
    expect(new("#panel-message")).to_contain_text("Nothing was imported. It is cut short")
    import_file(new, tmp_path / "huge.json")
    expect(new("#panel-message")).to_contain_text("larger than 20 MB")
    assert new.storage == before
    for message in ("imported: 3. Already here: 0", "imported: 0. Already here: 3"):
        import_file(new, tmp_path / "whole.json")
        expect(new("#panel-message")).to_contain_text(message)
    assert saved_games(old).items() < saved_games(new).items()
    expect(new("html")).to_have_attribute("data-theme", "dark")
    new.panel("games").get_by_role("button", name="Resume").first.click()
    assert new.shows(GAME)


def test_a_thousand_games_are_listed_deleted_and_counted(visit):
    games = [played(str(number), 3 + number % 7) for number in range(1000)]
    player = visit(storage=stored(*games))
    before = saved_games(player)
    panel = player.panel("games")
    player.button("Next page").click()
    expect(panel).to_contain_text("11–20 of 1,000")
    player.double_click(player.button("Delete").first)
    player.look_away()
    player.button("Delete").first.click()
    expect(panel).to_contain_text("11–20 of 998")
    assert len(saved_games(player)) == 998
    player.panel("games")
    for _ in range(2):
        player.button("Undo").click()
    player.button("Next page").click()
    assert saved_games(player) == before
    player.button("Replay").first.click()
    expect(player("dialog")).to_contain_text(f"Before move 1 of {games[-11].cursor}")
    player.button("Close").click()
    expect(panel).to_contain_text("11–20 of 1,000")
    scores = [game.score for game in games]
    player("#order_games").select_option("order_highest")
    expect(panel.locator("li strong").first).to_have_text(f"{max(scores)} points")
    player("#show_games").select_option("show_won")
    expect(panel).to_contain_text("No games match.")
    figures = ["1,000", "0", str(max(scores)), str(round(sum(scores) / 1000))]
    expect(player.panel("stats").locator(".tallies th + td")).to_have_text(figures)


def test_deleting_the_open_game_can_be_undone_after_the_list_is_closed(visit):
    player = visit(storage=stored(GAME))
    player.panel("games")
    player.button("Delete").click()
    player.close_panel()
    assert player.number("moves") == 0
    player("#notice-action").click()
    player.panel("games")
    player.button("Resume").click()
    assert player.shows(GAME)


def test_a_deleted_game_comes_back_after_a_reload_until_it_is_deleted_for_good(visit):
    player = visit(storage=stored(played("a"), played("b"), GAME))
    figures = player.panel("stats").locator(".tallies").text_content()
    player.panel("games")
    for index in (2, 0):
        player.button("Delete").nth(index).click()
        player.look_away()
    player.reload().panel("games")
    player.button("Recently deleted").click()
    player(f"li:has-text('{GAME.cursor} moves') button").click()
    player.button("Delete these for good").click()
    player.look_away()
    player.button("Delete for good").click()
    expect(player("#games-panel li")).to_have_count(2)
    expect(player.button("Recently deleted")).to_have_count(0)
    expect(player.panel("stats").locator(".tallies")).to_have_text(figures)


def test_a_link_that_closes_the_list_leaves_the_way_to_undo_a_delete(visit):
    player = visit(storage=stored(GAME))
    before = saved_games(player)
    player.panel("games")
    player.button("Delete").click()
    player.follow("#seed=next")
    expect(player("#notice")).to_contain_text("deleted")
    player("#notice-action").click()
    assert before.items() <= saved_games(player).items()


def test_the_daily_game_follows_the_local_date_and_builds_a_streak(profile):
    player = profile(timezone_id="Asia/Seoul", permissions=["clipboard-read", "clipboard-write"])
    for day, streak in ((1, "1 day"), (2, "2 days")):
        game = cornered(f"daily-2030-05-0{day + 1}", 9)
        player.clock.set_fixed_time(datetime(2030, 5, day, 20, tzinfo=UTC))
        player.visit().panel("daily")
        player.button("Play today’s game").click()
        player.play(game)
        assert player.shows(game)
        player.panel("daily")
        player.button("Copy result").click()
        expect(player("#panel-message")).to_have_text("Copied.")
        result = player.evaluate("navigator.clipboard.readText()")
        assert f"2030-05-0{day + 1} · {game.score} points" in result
        assert f"Streak: {streak}\n{player.url}#daily=" in result
        expect(player(".calendar .played")).to_have_count(day)
        expect(player(".calendar .played[aria-current]")).to_contain_text(f"{day + 1}, ")


@pytest.mark.parametrize("how", ["play", "link"])
def test_the_editor(visit, how):
    player = visit()
    player.panel("editor")
    player("#editor-text").fill("2 4\n8 <b>")
    expect(player("#panel-message")).to_contain_text("Row 2, column 2: “<b>”")
    expect(player.button("Play this position")).to_be_disabled()
    player("#editor-text").fill("[[2, 4, 0,],\n [8, 0, 0],]")
    player.button("Row 1, column 1: 2").click()
    player.choose("editor_tile", "512")
    player.button("Row 2, column 3: empty").click()
    player.panel("editor")  # closed and opened again
    player("#size").select_option("3x3")
    if how == "play":
        player.button("Play this position").click()
    else:
        player.follow(fragment(player("#editor-link")))
    assert player.board == Board.parse("0,4,0/8,0,512/0,0,0")
    assert "position" in [json.loads(text)["origin"] for text in saved_games(player).values()]


def test_the_editor_keeps_text_with_a_typo_and_shows_what_it_will_play(visit):
    player = visit("#rules=twos", viewport={"width": 360, "height": 640})
    player.panel("editor")
    player("#editor-text").fill("2 4 0\n8 1 0")
    player(".edit-grid button").first.click()
    player("#size").select_option("5x5")
    expect(player("#editor-text")).to_have_value("2 4 0\n8 1 0")
    player("#editor-text").fill("\t2\t4\n8\t\t\n2\t2\t")
    expect(player("#editor-caption")).to_have_text("3×3 · Only 2s")
    player("#editor-link").scroll_into_view_if_needed()
    expect(player(".edit-grid")).to_be_in_viewport(ratio=0.99)
    player("#rules").select_option("classic")
    player.button("Play this position").click()
    assert str(player.board) == "0,2,4/8,0,0/2,2,0"
    expect(player("#badges")).to_have_text("Set position · Goal 512")
