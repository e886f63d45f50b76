"""A game that someone else made: from a link, and in a blog."""

import json
import re

from playwright.sync_api import expect

from bench.pages import Pages
from game2048.game import Game
from player import Player
from sitebuild.toolchain import ROOT
from support import DOWN, link_to, played, stored

GAME = played("host", 8)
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


def test_in_a_sandboxed_frame_on_another_origin_export_claims_no_file(profile, server, errors):
    sandbox = "allow-scripts allow-same-origin"
    post = f'<link rel="icon" href="data:,"><iframe sandbox="{sandbox}" width=400 height=600 '
    with Pages({"index.html": f'{post}src="{server.url}#seed=host"></iframe>'.encode()}) as blog:
        player = Player(profile().page, blog.url)
        player.frame = player.frame_locator("iframe")
        player.visit()("#board").click()
        player.play(GAME)
        player.panel("backup")  # with no console error
        expect(player("#panel-title")).to_be_focused()
        errors.allow("Download is disallowed")
        player.button("Export").click()
        expect(player("#panel-message")).to_contain_text("Downloads may be blocked here")
        assert json.loads(player("#backup-text").input_value())["games"][0]["score"] == GAME.score


def test_in_a_blog_post_it_takes_only_the_keys_meant_for_it(profile, server):
    (snippet,) = re.findall(
        r"<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    frame = re.sub(r'src=".*?"', f'src="{server.url}#seed=host"', snippet)
    post = f'<link rel="icon" href="data:,"><input autofocus>{frame}<p style="height: 300vh">'
    with Pages({"index.html": post.encode()}) as blog:
        player = Player(profile().page, blog.url)
        player.frame = player.frame_locator("iframe")
        player.visit().keys(*"wasd")
        assert (player.input_value("input"), player.number("moves")) == ("wasd", 0)
        player("#board").click()
        player.play(GAME)
        assert player.shows(GAME) and player.evaluate("scrollY") == 0
        assert player.reload().shows(GAME)
        player.mouse.click(800, 700)
        player.keys(DOWN)
        player.wait_for_function("() => scrollY > 0")
        player("#board").hover()
        player.mouse.wheel(0, 400)
        player.wait_for_function("() => scrollY > 300")
        assert player.shows(GAME)


def test_two_frames_in_one_post_each_resume_their_own_game(profile, server):
    frames = "".join(
        f'<iframe src="./#seed={seed}" width=400 height=560></iframe>' for seed in "ab"
    )
    server.files["post.html"] = f'<link rel="icon" href="data:,">{frames}'.encode()
    page = profile().page
    players = {seed: Player(page, server.url) for seed in "ab"}
    page.goto(server.url + "post.html")
    for seed, player in players.items():
        player.frame = page.frame_locator(f"[src$={seed}]")
        player.wait()("#board").click()
        player.play(played(seed, 6))
    page.reload()
    assert all(player.wait().shows(played(seed, 6)) for seed, player in players.items())
