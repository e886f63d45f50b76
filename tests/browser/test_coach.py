import re
from threading import Event

from playwright.sync_api import expect

from game2048 import Direction
from game2048.cli.review import review_game
from game2048.coach import Coach
from game2048.course.lessons import lesson_on
from game2048.puzzle import Puzzle
from game2048.text import Translator
from player import DRAGS
from support import cornered, link_to, played, stored

GAME = cornered("coach", 60)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

GO_BACK = "() => new Promise(done => { onpopstate = () => done(); history.back(); })"
# A review goes on by timers. Once it has a curve to show, they wait until RELEASE.
HOLD = """
    const later = setTimeout;
    window.held = [];
    window.setTimeout = (action, ...rest) => {
        const isHeld = held && document.querySelector(".curve")?.checkVisibility();
        return isHeld ? held.push(action) : later(action, ...rest);
    };
"""
RELEASE = "() => { const actions = held; held = null; actions.forEach(it => setTimeout(it)); }"


def test_a_hint_gives_its_reason_plays_by_a_tap_and_is_counted(visit, server, asset):
    game = cornered("coach", 91)
    player = visit(storage=stored(game, undos=0))
    advice = Coach.load().advise(game.board)
    name = advice.move.name.title()
    player("#hint").click()
    expect(player(f"#pointer.{name.lower()}")).to_be_visible()
    expect(player("#coach .best")).to_have_text(f"{name}{advice.chances[advice.move]:.0%}")
    expect(player("#coach .reason")).to_have_text(advice.reason)
    expect(player("#announcer")).to_have_text(f"The coach suggests: {name}. {advice.reason}")
    assert player("#board [data-highlight]").count() and asset("weights.*") not in server.requests
    player("#coach .best").click()
    assert player.shows(game.play(advice.move))
    expect(player("#pointer, #board [data-highlight]").locator("visible=true")).to_have_count(0)
    expect(player.reload()("#help-taken")).to_have_text("1 hint")
    later = game.play(advice.move)
    while later.score == game.score:
        player.keys(way := next(filter(later.board.can_slide, Direction)))
        later = later.play(way)
    assert player.number("best") == later.score
    bests = player.panel("stats").locator(".tallies tr:has-text('Best') td")
    expect(bests).to_have_text([f"{later.score:,}", f"{game.score:,}"])


def test_another_shape_gets_a_ranking_with_no_download(visit, server, asset):
    player = visit("#board=0,64,0/2,4,2")
    player.keys("?")
    chips = ["LeftBest", "UpNo. 3", "DownBlocked", "RightAs good"]
    expect(player("#coach button")).to_have_text(chips)
    assert not {asset("weights.*"), asset("chances.*")} & set(server.requests)


def test_a_small_board_fetches_its_own_file_for_a_hint(visit, server, asset):
    game = played("small", 12, (3, 3))
    player = visit(storage=stored(game))
    assert not [name for name in server.requests if "weights" in name]
    player("#hint").click()
    expect(player("#coach .reason")).to_have_text(Coach.load().advise(game.board).reason)
    expect(player("#coach .scale")).to_have_text("A perfect player’s chance of 512")
    assert [name for name in server.requests if "weights" in name] == [asset("weights-3x3.*")]


def test_a_hint_for_a_position_that_has_changed_is_dropped_with_a_word(visit, server, asset):
    gate = Event()
    name = asset("chances.*")
    server.faults[name] = lambda reply: (gate.wait(), reply.send_file(name, server.files[name]))
    player = visit(storage=stored(GAME))
    player("#hint").click()
    expect(player("#notice")).to_contain_text("Fetching the coach")
    player.keys("u")
    gate.set()
    expect(player.panel("review").locator("#accuracy")).to_contain_text("%")  # the file is in
    player.close_panel()
    expect(player("#pointer")).to_be_hidden()
    expect(player("#notice")).to_contain_text("Ask again")
    assert player("#help-taken").text_content() == ""


def test_weights_that_fail_are_reported_and_play_goes_on(visit, server, asset, errors):
    errors.allow("status of 404")
    name = asset("weights.*")
    whole = server.files.pop(name)
    flipped = whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:]
    player = visit(storage=stored(GAME))
    for cause, served, moves in (("HTTP 404", {}, 59), ("damaged", {name: flipped}, 58)):
        server.files |= served
        player.autoplay()
        expect(player("#notice")).to_contain_text(cause)
        expect(player("#autoplay"), cause).to_have_attribute("aria-pressed", "false")
        player.keys("u")
        assert player.shows(GAME.seek(moves)) and player("#badges").text_content() == "", cause
    server.files[name] = whole
    player.autoplay()
    expect(player("#badges")).to_have_text("Coach’s copy")


def test_autoplay_reaches_2048_from_a_new_game(visit):
    player = visit("#seed=autoplay")
    player.autoplay()
    player.get_by_role("button", name="Flat out").click()
    expect(player("#board")).to_have_attribute("data-won", "")
    player("#autoplay").click()
    board = player.board
    assert player.reload().board == board and player.number("best") == 0
    player("#notice-action").click()
    assert player.shows(played("autoplay", 0))


def test_autoplay_plays_a_copy_and_offers_the_game_back_untouched(visit):
    player = visit(storage=stored(GAME, undos=0))
    before = games_and_bests(player)
    expect(player("#autoplay")).to_be_hidden()
    player("#autoplay").dispatch_event("click")
    expect(player("#badges")).to_have_text("Coach’s copy")
    player.keys("Escape", *"wasd" * 3)
    expect(player("#notice")).to_contain_text("Your own game is as you left it")
    player("#notice-action").click()
    assert player.shows(GAME) and before.items() < games_and_bests(player).items()
    assert player.number("best") == 0 and player("#notice").text_content() == ""
    expect(player.panel("stats").locator(".tallies tbody td").first).to_have_text("1")


def test_autoplay_stops_at_any_input(visit):
    player = visit("#size=8")
    for interrupt in (
        lambda: player.keys("x"),
        lambda: player.keys("p"),
        lambda: player("#board").click(),
        lambda: player.evaluate(GO_BACK),
        lambda: player("#undo").dispatch_event("click"),
        lambda: player("#hint").click(),
    ):
        moves = player("#moves").text_content()
        player.keys("p")
        expect(player("#moves")).not_to_have_text(moves)
        interrupt()
        assert player("#autoplay").get_attribute("aria-pressed") == "false"
    expect(player("#pointer")).to_be_visible()  # which any further move would have cleared


def test_autoplay_ends_with_the_game(visit):
    player = visit("#size=2")
    player.autoplay()
    expect(player("#outcome")).to_be_visible()
    expect(player("#autoplay")).to_have_attribute("aria-pressed", "false")


def games_and_bests(player):
    return {key: text for key, text in player.storage.items() if re.search(":(game|best):", key)}


def test_the_card_says_what_ended_the_game_and_sets_that_move_again(visit):
    game = cornered("slip")
    ending = review_game(game).ending
    player = visit(storage=stored(game.seek(game.cursor - 1).cut()), **PHONE)
    player.keys(game.record.moves[game.cursor - 1])
    expect(player("#ending-text")).to_have_text(ending.sentence(Translator()))
    expect(player("#play-again")).to_be_in_viewport(ratio=1)
    player.get_by_role("button", name="Try that move again").tap()
    assert player.shows(game.seek(ending.move - 1))
    expect(player("#notice")).to_contain_text(f"before move {ending.move}")
    player("#notice-action").press("Enter")
    assert player.shows(game)


def test_a_friends_review_steps_through_every_mistake_and_blames_nobody_here(visit):
    game = played("friend", 999, (2, 4))
    _, verdicts, story, ending = review_game(game)
    mistakes = [verdict.number for verdict in verdicts if verdict.reason]
    player = visit(link_to(game))
    player.button("Review game").click()
    player.get_by_role("button", name=f"Step through all {len(mistakes)} mistakes").click()
    for place, number in enumerate(mistakes, 1):
        expect(player("#verdict")).to_contain_text(f"Move {number}:")
        expect(player(".mistakes > span")).to_have_text(f"Mistake {place} of {len(mistakes)}")
        player.button("Next mistake").click(force=True)
    expect(player(".ending")).to_have_text(ending.sentence(Translator()))
    expect(player("dialog")).not_to_contain_text(
        re.compile(r"\byour?\b|Practise", re.I), use_inner_text=True
    )
    assert not [key for key in player.storage if ":drill:" in key]
    title = Translator().say(f"lesson_{lesson_on(story.key_moves[0].habit, 0).name}")
    player(".key-move[open]").get_by_role("button", name=f"Lesson: {title}").click()
    expect(player("#practice-head")).to_contain_text(title)


def test_on_a_phone_a_lost_game_leads_to_a_lesson_its_reason_and_a_drill(visit):
    game = cornered("slip")
    story = review_game(game).story
    verdict, reason, _ = story.key_moves[0]
    player = visit(storage=stored(game), **PHONE)
    before = games_and_bests(player)
    player("#review").tap()
    expect(player("#accuracy")).to_have_text(f"{story.accuracy:.0%}")
    card = player(".key-move[open]")
    expect(card.locator(".reason")).to_have_text(reason.sentence(Translator()))
    expect(card.locator(".primary")).to_be_in_viewport()
    played, better = (way.name.title() for way in (verdict.played, verdict.better))
    captions = ["Before the move", f"Played: {played}", f"Better: {better}"]
    expect(card.locator("figcaption")).to_have_text(captions)
    card.locator(".primary").tap()

    drill = Puzzle(verdict.board, (verdict.better,), verdict.played)
    assert player.board_in("#practice-board") == drill.board
    start = player.centre("#practice-board")
    player.swipe(*DRAGS[drill.tempting.name], start)
    expect(player("#practice-card")).to_contain_text("Not quite")
    player("#practice-card button").tap()
    player.swipe(*DRAGS[drill.answers[0].name], start)
    expect(player("#practice-card")).to_contain_text("Well done")
    player("#practice-head button").tap()
    assert player.shows(game) and games_and_bests(player) == before

    expect(player.reload().panel("practice")).to_contain_text("The next is tomorrow")
    trend = player.panel("stats").locator("figure:has-text('Accuracy') tbody tr")
    expect(trend).to_have_text(f"{game.largest}{story.accuracy:.0%}")
    player.panel("review").get_by_role("button", name="Show in replay").first.tap()
    expect(player("#verdict")).to_contain_text(reason.sentence(Translator()))
    expect(player("#verdict")).to_contain_text(f"Move {verdict.number}:")
    expect(player(".viewer .caption")).to_contain_text(f"Before move {verdict.number} of")
    player.button("Play from here").tap()
    assert player.shows(game.seek(verdict.number - 1))
    expect(player("#help-taken")).to_have_text("1 hint")


def test_a_replay_opens_at_its_start_and_stays_where_it_is_put(visit):
    player = visit(storage=stored(cornered("slip")))
    player.panel("games")
    player.button("Replay").click()
    expect(player("#accuracy")).to_be_visible()
    expect(player(".viewer .caption")).to_contain_text("Before move 1 of")


def test_a_cancelled_review_goes_on_from_where_it_stopped(profile):
    game = GAME.seek(0)
    while game.cursor < 1200:  # well past 2048
        game = game.play(Coach.load().best_move(game.board, 1))
    player = profile()
    player.add_init_script(HOLD)
    player.visit(link_to(game)).panel("review")
    expect(player(".curve")).to_be_visible()
    player.button("Cancel").click()
    player.evaluate(RELEASE)
    expect(player(".working")).to_contain_text("Stopped after")
    assert "game2048:reviews" in player.storage
    player.button("Continue").click()
    expect(player("#accuracy")).to_have_text(f"{review_game(game).story.accuracy:.0%}")
    expect(player("dialog")).to_contain_text("chance of 2048, then of 4096")
