"""Learning, through the built site."""

import re

from playwright.sync_api import expect

from game2048.cli.review import review_game
from game2048.coach import Coach
from game2048.course.attempt import Attempt
from game2048.course.lessons import FIRST, SECOND
from game2048.course.puzzles import puzzle_of
from player import DRAGS
from support import ABOUT_TO_LOSE, LEFT, RIGHT, cornered, solution, stopped, stored

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def games_and_bests(player):
    return {key: text for key, text in player.storage.items() if re.search(":(game|best):", key)}


def press(player, name):
    player.look_away()
    player.get_by_role("button", name=name).click()


def test_a_newcomer_goes_from_the_first_screen_through_the_course_to_a_guided_game(visit):
    player = visit(**PHONE)
    press(player, "This game teaches you")
    press(player, "Lesson: One corner")
    start = Attempt(FIRST.lessons[0]).game.board
    player.swipe(*DRAGS["RIGHT"], player.centre("#practice-board"))
    expect(player("#practice-text")).to_contain_text("Right pulls the 16 out of its corner")
    assert player.board_in("#practice-board") == start.slide(RIGHT).board
    press(player, "Take it back")
    assert player.board_in("#practice-board") == start
    for lesson in FIRST.lessons:
        player.keys(*solution(lesson))
        expect(player("#announcer")).to_contain_text("Well done")
        player.keys("Enter")
    expect(player("#badges")).to_have_text("Guided")
    expect(player.reload()("#mode-bar")).to_contain_text("The coach stops")
    expect(player.panel("practice")).to_contain_text("9 of 9 done")


def test_a_lesson_and_an_endgame_leave_the_open_game_alone(visit):
    player = visit(f"#board={ABOUT_TO_LOSE}")
    player.keys(LEFT)  # its card, now hidden, would answer Enter with a new game
    board = player.board
    before = games_and_bests(player)
    player.follow("#practice")
    press(player, "Lessons to 16384")
    press(player, "Make 16384")
    player.keys("Enter", "u", "n", "p", "?", *solution(SECOND.lessons[-1]), "Enter")
    press(player, "Endgames")
    press(player, "make 2048")
    player.keys(Coach.load().best_move(player.board_in("#practice-board"), 1))
    press(player, "Start again")
    while (shown := player.board_in("#practice-board")).largest < 2048:
        player.keys(Coach.load().best_move(shown))
    expect(player("#practice-text")).to_contain_text("You: 1 of 2 (50%) · Coach:")
    player.keys("Escape")
    assert player.board == board and games_and_bests(player) == before
    player.panel("practice")
    press(player, "Your progress")
    expect(player("#progress-panel")).to_contain_text("1 of 8 done")
    expect(player("#ladder td")).to_have_text(["not yet"] * 14)


def test_the_guide_stops_a_move_says_why_and_lets_it_be_played_anyway(visit):
    game, stop = stopped()
    player = visit(storage=stored(game, is_guided=True, undos=0), **PHONE)
    player.swipe(*DRAGS[stop.played.name])
    expect(player("#coach .reason")).to_contain_text(stop.played.name.title())
    player.keys(stop.played)
    assert player.shows(game)
    expect(player("#help-taken")).to_have_text("1 hint")
    press(player, "Play it anyway")
    assert player.shows(game.play(stop.played))
    player.keys("u", stop.assessment.move)
    expect(player("#moves")).to_have_text(str(game.cursor + 1))
    press(player, "Turn off")
    player.keys("u", stop.played)
    assert player.shows(game.play(stop.played))


def test_any_mistake_of_a_review_is_a_drill_that_is_due_the_next_morning(profile):
    game = cornered("a")
    _, verdicts, story, _ = review_game(game)
    key_moves = [it.verdict for it in story.key_moves]
    mistake = next(it for it in verdicts if it.reason and it not in key_moves)
    player = profile(storage=stored(game), timezone_id="Asia/Seoul")
    player.clock.set_fixed_time("2027-01-10T21:02:00+09:00")
    player.visit().panel("review")
    press(player, "Step through all")
    while f"Move {mistake.number}:" not in player("#verdict").text_content():
        player.button("Next mistake").click()
    player(".replay").get_by_role("button", name="Practise this").click()
    assert player.board_in("#practice-board") == mistake.board
    player.keys(mistake.better)
    press(player, "Back to the review")
    expect(player("#verdict")).to_contain_text(f"Move {mistake.number}:")
    due = sum(bool(it.reason) for it in key_moves)
    expect(player.panel("practice")).to_contain_text(f"{due} are due today. The next is tomorrow.")
    player.clock.set_fixed_time("2027-01-11T00:05:00+09:00")
    expect(player.panel("practice")).to_contain_text(f"{due + 1} are due today.")
    press(player, "Your progress")
    expect(player("dialog")).to_contain_text(f"{story.accuracy:.0%}")
    expect(player("dialog")).to_contain_text("Your main habit")


def test_a_friends_link_sets_the_score_to_beat_beside_the_days_puzzle(profile):
    player = profile(timezone_id="UTC")
    player.clock.set_fixed_time("2027-01-10T12:00:00Z")
    player.visit("#daily=2027-01-10-5120p")
    expect(player("#daily-target")).to_contain_text("your friend’s score, 5,120")
    press(player, "Today’s puzzle")
    expect(player("#practice-board")).to_be_visible()
    board, (answer,), _ = puzzle_of("2027-01-10")
    assert player.board_in("#practice-board") == board
    player.keys(answer)
    press(player, "Finish")
    expect(player("#open-puzzle")).to_contain_text("Solved")
    press(player, "Play today’s game")
    expect(player("#badges")).to_contain_text("Score to beat: 5,120")
