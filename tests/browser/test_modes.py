"""Each mode is played to its end, shared, and opened again by someone else."""

import re

from playwright.sync_api import expect

from game2048 import Board, Direction, read_game
from game2048.formats.links import read_link
from game2048.formats.vrs import write_replay
from game2048.game import Game
from game2048.moves import End, Remove, Swap
from game2048.steps import finish
from support import LEFT, cornered, link_to, played, powered, stored, timed

EARNS_BOTH = "#rules=powerups&seed=p&board=128,128,256,256/2,4,8,16/4,8,2,32/0,0,2,4"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def cell(player, at):
    return player("#cell-{}-{}".format(*at))


def shared_link(player):
    player.panel("share")
    link = player("#share-link").input_value()
    player.close_panel()
    return link[link.index("#") :]


def start(player, mode):
    player.panel("modes")
    player.choose("mode", mode)
    player.button("Start a new game").click()


def test_a_power_ups_game_by_touch_to_its_end_and_then_at_a_friends(visit):
    game = powered("5")
    late = game.seek(game.length - 60).cut()
    player = visit(storage=stored(late), **PHONE)
    for index in range(late.length, game.length):
        match move := game.record.moves[index]:
            case Swap(first, second):
                expect(player("#prompt")).to_contain_text("No slide is left")
                player("#swap").tap()
                for at in (first, second):
                    cell(player, at).tap()
            case Remove(tile):
                player("#remove").tap()
                player(f"#board .color-{tile}").first.tap()
            case _:
                player.keys(move)
    assert player.shows(game) and player.number("best") == game.score
    expect(player("#board[data-over]")).to_be_visible()
    friend = visit(shared_link(player))
    assert friend.shows(game)
    friend.button("Review game").click()
    expect(friend("#panel-message")).to_contain_text("Power-ups used, and not graded: 3.")
    start(player, "classic")
    assert player.number("best") == 0 and player("#mode-bar").is_hidden()


def test_power_ups_by_keyboard_and_mouse_are_announced_cancelled_and_undone(visit):
    player = visit(EARNS_BOTH)
    said = player("#announcer")
    game = Game.new(read_link(EARNS_BOTH).setup("")).play(LEFT)
    player.keys("x")
    expect(player("#notice")).to_have_text("Make a 256 tile to earn one.")
    player.keys(LEFT)
    expect(said).to_contain_text("You earned a Swap. You earned a Remove.")
    player.keys("x", "Enter", Direction.DOWN)
    expect(said).to_have_text("Row 2, column 1: 2")
    player.keys("Escape")
    assert player.shows(game) and player("#prompt").is_hidden()
    player.keys("x", "Enter", Direction.DOWN, "Space")
    expect(said).to_have_text("Swapped 256 and 2.")
    game = game.play(Swap((0, 0), (1, 0)))
    player.reload()("#remove").click()
    player.get_by_role("button", name="Cancel").click()
    player("#remove").click()
    cell(player, (0, 0)).click()
    expect(said).to_have_text("Removed every 2.")
    assert player.shows(game.play(Remove(2)))
    player.keys("u", "?")
    expect(player("#pointer")).to_be_visible()
    assert player.shows(game) and player("#remove").get_attribute("data-held") == "1"


def test_the_player_may_end_a_game_that_only_a_power_up_could_open(visit):
    link = "#rules=powerups&board=128,128/8,2&seed=1"
    game = Game.new(read_link(link).setup("")).play(Direction.RIGHT)
    player = visit(link)
    player.keys(Direction.RIGHT, "?")
    expect(player("#notice")).to_contain_text("Use a power-up")
    assert player("#board").get_attribute("data-over") is None
    player("#prompt").get_by_text("End game").click()
    expect(player.reload()("#outcome")).to_be_visible()
    assert player.shows(game.play(End.GAME))
    player("#same-start").click()
    assert player.board == game.setup.start
    assert read_link(shared_link(player)).shared.record.setup.seed != game.setup.seed


def test_a_timed_game_to_its_end_and_then_at_a_friends(profile):
    game = played("clock", 999, (3, 3))
    player = profile()
    moves = list(game.record.moves)
    clock = player("#clock")
    player.clock.install(time=0)
    player.visit("#seed=clock&size=3&mode=timed").clock.pause_at(1000)
    player.clock.run_for(5000)
    player.keys(moves[0])
    player.clock.run_for(2000)
    player.keys(moves[1], "u", "?", "p")
    expect(player("#notice")).to_have_text("A Timed game has no undo and no help.")
    expect(clock).to_have_text("0:02.0")
    expect(player("#page [aria-disabled=true]:visible, #hint:visible")).to_have_count(0)
    for hide, show in (
        (lambda: player.evaluate(SET_HIDDEN, True), lambda: player.evaluate(SET_HIDDEN, False)),
        (lambda: player.panel("menu"), lambda: player.button("Close").click()),
    ):
        hide()
        player.clock.fast_forward(60_000)
        show()
        player.clock.run_for(1000)
    assert player.panel("replay").get_by_text("Play from here").is_hidden()
    expect(player.reload()("#clock")).to_have_text("0:04.0")
    player.keys(*moves[2:])
    player.clock.run_for(1000)
    assert player.shows(game) and clock.text_content() == "0:04.0"
    rows = player.panel("splits").locator("tbody tr")
    expect(rows.filter(has_text="0:04.0").last).to_contain_text(f"{game.largest} 0:04.0")
    expect(rows.last).to_have_text("512 Finish")
    player.button("Close").click()
    expect(player.panel("stats").locator(".splits tr").last).to_contain_text("0:04.0")
    player.button("Close").click()
    player.panel("share")
    link = player("#share-link").input_value()

    friend = profile()
    friend.clock.install(time=0)
    assert friend.visit(link[link.index("#") :]).shows(game)
    friend.button("Review game").click()
    expect(friend("#speed")).to_have_value("0")
    friend.clock.pause_at(1000)
    friend.button("Play").click()
    for milliseconds, move in ((1900, 1), (200, 2)):
        friend.clock.run_for(milliseconds)
        expect(friend(".viewer .caption")).to_contain_text(f"Before move {move + 1} of")


def test_a_timed_game_finishes_at_its_goal_on_its_card_and_in_what_is_shared(visit_paused):
    game = played("race", 0)
    while game.largest < 16:
        game = played("race", game.cursor + 1)
    first, *others = game.record.moves
    player = visit_paused("#seed=race&mode=timed&goal=16")
    expect(player("#splits")).to_contain_text("race to 16")
    player.keys(first)
    player.clock.run_for(3000)
    player.keys(*others)
    expect(player("#board")).to_have_attribute("data-won", "")
    expect(player("#win")).to_contain_text(re.compile("You made 16!.*Reached 16 in 0:03.0", re.S))
    player.clock.run_for(5000)
    picture = player.panel("share").locator("canvas")
    expect(picture).to_have_attribute("aria-label", re.compile("Reached 16 in 0:03.0"))


def test_in_timed_the_way_back_outlasts_a_refused_undo(visit):
    game = played("back", 5)
    player = visit("#seed=back&mode=timed")
    player.play(game)
    player.keys("n", "u")
    expect(player("#notice")).to_contain_text("no undo")
    player("#notice-action").click()
    assert player.shows(game)


def test_beat_this_deals_the_same_tiles_and_ends_side_by_side(visit):
    theirs = played("duel", 20, (3, 3))
    player = visit(link_to(theirs))
    player("#mode-bar").get_by_text("Beat this").click()
    expect(player.reload()("#badges")).to_contain_text(f"Score to beat: {theirs.score}")
    mine = played("duel", 999, (3, 3))
    player.play(mine)
    assert player.shows(mine)
    expect(player("#outcome-title")).to_have_text(f"You win by {mine.score - theirs.score} points!")
    expect(player("#outcome-sides strong")).to_have_text([str(mine.score), str(theirs.score)])


def test_a_replay_is_imported_reviewed_and_exported(visit):
    game = timed(cornered("a"))
    player = visit()
    text = finish(write_replay(game))
    player.panel("open_replay")
    player("#replay-text").fill(text[:100])
    player.button("Open").click()
    expect(player("#panel-message")).to_contain_text("Move 30 is cut short")
    file = {"name": "game.vrs", "mimeType": "text/plain", "buffer": text.encode("latin-1")}
    player("#replay-file").set_input_files(file)
    expect(player("#badges")).to_contain_text("Imported replay")
    assert player.reload().shows(game) and player.number("best") == 0
    player("#review").click()
    expect(player("#accuracy")).to_be_visible()
    assert player(".key-move").count()
    player.panel("share")
    player.unfold()
    with player.expect_download() as saved:
        player.button("Save as a 2048verse replay (.vrs)").click()
    assert saved.value.path().read_text("utf-8") == text
    assert read_game(player("#share-link").input_value()).score == game.score


def test_a_dropped_replay_opens_and_does_not_choose_the_next_games_size(visit, tmp_path):
    game = played("small", 20, (2, 4))
    player = visit()
    (tmp_path / "game.vrs").write_text(finish(write_replay(game)), "utf-8")
    player.panel("open_replay")
    player.drop(tmp_path / "game.vrs")
    expect(player("#badges")).to_contain_text("Imported replay")
    assert player.shows(game)
    player("#new-game").click()
    assert player.board.shape == (4, 4)
    player.panel("open_replay")
    player("#replay-text").fill("https://example.org/#seed=small&size=2x4&rules=classic look!")
    player.button("Open").click()
    expect(player("dialog")).to_have_count(0)
    assert player.shows(game.seek(0))


def test_a_paste_replaces_the_editors_text_and_the_chosen_size_decides_its_edges(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.evaluate("text => navigator.clipboard.writeText(text)", "2\t4\t8\t\n" * 3)
    player.panel("editor")
    player("#size").select_option("3x4")
    player("#editor-text").click()
    player.keys("Control+v")
    expect(player("#editor-code")).to_have_value("1230" * 3)


def test_the_editor_reads_and_writes_position_codes(visit):
    player = visit()
    player.panel("editor")
    player("#editor-text").fill("12000000b00h")
    expect(player("#panel-message")).to_contain_text("This has 12")
    player("#size").select_option("3x4")
    player(".edit-grid button").nth(4).click()
    expect(player("#editor-code")).to_have_value("12001000b00h")
    player("#size").select_option("5x5")
    for length in (16, 25):
        player("#editor-text").fill("1" * length)
        expect(player("#editor-code")).to_have_value("1" * length)
    player("#editor-text").fill("1200000000000000")
    player.button("Play this position").click()
    assert player.board == Board("2,4,0,0" + "/0,0,0,0" * 3)


def test_an_embedded_game_has_its_theme_and_few_controls_for_that_tab_only(visit):
    player = visit("#theme=dark&controls=minimal&seed=post", color_scheme="light")
    player.play(game := played("post", 5))
    assert player.reload().shows(game) and player("html").get_attribute("data-theme") == "dark"
    expect(player("#page button:visible")).to_have_text(["New game", "Undo"])
    assert not any("setting:theme" in key for key in player.storage)
