"""A game that someone else made: from a link, and in a blog."""

import re

from playwright.sync_api import expect

from bench.pages import Pages
from game2048.game import Game
from player import Player
from support import link_to, played, stored

MOVING = re.compile(r"Move [1-9]")


def test_a_link_to_a_finished_game_opens_ready_to_watch(visit):
    game = played("over", 9999)
    player = visit(link_to(game))
    assert player.board_in(".viewer") == game.seek(0).board and player.shows(game)
    expect(player.button("Play")).to_be_focused()
    player.keys("Enter")
    expect(player(".viewer")).to_contain_text(MOVING)
    player.button("Beat this").click()
    assert player.shows(Game.new(game.setup)) and not player("dialog").count()


def test_share_gives_frames_for_a_replay_that_plays_itself_and_for_the_game(visit):
    author = visit(storage=stored(played("blog", 60)))
    author.panel("share")
    frames = {}
    for name in ("embed_game", "embed_replay"):
        author.choose("embed_what", name)
        frames[name] = author("#share-embed").input_value()
    top = '<link rel="icon" href="data:,"><input autofocus><p style="height: 110vh"></p>'
    with Pages({f"{name}.html": (top + it).encode() for name, it in frames.items()}) as blog:
        reader = Player(author.page, blog.url)
        reader.frame = reader.frame_locator("iframe")
        reader.goto(blog.url + "embed_replay.html")
        entries = reader.evaluate("history.length")
        reader.wait()
        expect(reader(".viewer")).to_contain_text("Move 0 ")
        expect(reader.locator("input")).to_be_focused()
        assert reader.evaluate("[scrollY, history.length]") == [0, entries]
        reader.mouse.wheel(0, 2000)
        expect(reader(".viewer")).to_contain_text(MOVING)
        reader.reload().mouse.wheel(0, 2000)
        expect(reader(".viewer")).to_contain_text(MOVING)
        reader.button("Pause").click()
        expect(reader.button("Play")).to_be_visible()
        assert reader(".panel-body").evaluate("body => body.scrollHeight <= body.clientHeight")
        reader.visit("embed_game.html")
        expect(reader("#hint")).to_be_visible()
        assert not reader("dialog").count()
