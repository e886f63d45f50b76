"""A student in the workshop. Each run starts a Python, so each test does a whole job."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from bench.pages import Pages
from game2048.bots.scoring import FIRST_SEED, GAMES
from game2048.bots.yardsticks import YARDSTICKS
from game2048.cli.autoplay import bot_games
from game2048.cli.main import main
from layout import AUDIT, AXE, MISFITS
from sitebuild.samples import read_samples
from sitebuild.toolchain import ROOT
from support import played, stored

FIRST, SECOND, _ = read_samples(ROOT).values()
GREEDY = """import random
from dataclasses import dataclass
from game2048 import Direction

@dataclass(order=True)
class Option:
    room: int
    liking: float

def choose(board):
    ways = [way for way in Direction if board.can_slide(way)]
    room = {way: len(board.slide(way).board.empty_cells()) for way in ways}
    return max(ways, key=lambda way: Option(room[way], 1.1 * random.random() - way.value))
"""
# Each attempt prints how it went. They run at the top, so no move is needed.
PRYING = """import js
from pyodide.ffi import create_proxy

def attempt(name, action):
    try:
        print(name, "reached", action())
    except Exception:
        print(name, "refused")

def get(url):
    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.send()

print("origin", js.origin)
attempt("page", lambda: js.document)
attempt("parent", lambda: js.parent)
attempt("localStorage", lambda: js.localStorage)
attempt("indexedDB", lambda: js.indexedDB.open("game2048"))
attempt("caches", lambda: js.caches.keys())
js.BroadcastChannel.new("game2048").postMessage("from the bot")
for url in URLS:
    attempt("request", lambda: get(url))
    js.fetch(url, mode="no-cors").catch(create_proxy(lambda _: print("fetch refused")))
    attempt("script", lambda: js.Object.getPrototypeOf(js.self).importScripts.call(js.self, url))
"""


@pytest.fixture
def student(visit):
    player = visit("#workshop", storage=stored(played("own", 9)))
    expect(player("#bot-run")).to_be_visible()
    return player


def run(player, code):
    player.write(code)
    player("#bot-run").click()
    return player("#bot-output")


def test_a_student_mends_a_mistake_stops_a_loop_beats_the_sample_and_shares(
    student, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("sys.path", list(sys.path))
    output = student("#bot-output")
    before = student.storage
    assert student.code == FIRST and FIRST.count("\n") == 4
    student("#bot-step").click()
    expect(student("#bot-place")).to_have_text(re.compile("^Move 1 .* Left$"))
    student("#bot-step").click()
    expect(student("#bot-place")).to_contain_text("Move 2 ")
    student("#speed").select_option(label="Full speed")
    student("#bot-pause").click()
    expect(output).to_contain_text(f"Game over: {YARDSTICKS['sample_order'][0][0]:,} points")

    run(student, 'def choose(board):\n    print("<b>hi</b>")\n    return bord\n')
    expect(output).to_contain_text("at move 1 of the game")
    expect(output).to_contain_text("name 'bord' is not defined")
    expect(student("#bot-printed")).to_have_text("<b>hi</b>")
    expect(student(".faulty")).to_have_text("return bord")
    assert output.inner_text().count("File ") == 1

    (file := tmp_path / "bot.py").write_text('def choose(board):\n    return "left"\n')
    assert main(["autoplay", "--bot", str(file), "--seed", FIRST_SEED]) == 1
    message = capsys.readouterr().err.removeprefix("game2048: ").splitlines()
    run(student, file.read_text())
    expect(output).to_contain_text("illegal")
    assert set(message) <= set(output.inner_text().splitlines())
    assert f"Board: {student.board_in('#bot-board')}" in message

    run(student, 'def choose(board):\n    print("stuck")\n    while True: pass\n')
    expect(student("#bot-printed")).to_have_text("stuck")
    student("#bot-stop").click()
    expect(output).to_contain_text("Stopped after move 0 ")

    student.write(FIRST)
    student("#bot-step").click()
    expect(student("#bot-place")).to_contain_text("Move 1 ")
    student.write(GREEDY)
    expect(output).to_contain_text("The code has changed")
    student("#bot-score").click()
    expect(student("#bot-standings tbody th")).to_have_text(
        [re.compile(it) for it in ("coach", "^3", "^2", "latest", "^1")]
    )
    with student.expect_download() as download:
        student.button("Save .py").click()
    games = bot_games(str(download.value.path()), GAMES, FIRST_SEED)
    mean = round(sum(game.result.score for game in games) / GAMES)
    expect(output).to_contain_text(f"Mean score: {mean:,} ")

    student.button("Share").click()
    link = student("#share-link").input_value()
    best = max(games, key=lambda game: game.result.score)
    assert link == student.url + best.link
    student.keys("Escape")
    student.button("Review game").click()
    expect(student("#accuracy")).to_be_visible()
    student.keys("Escape")
    student.button("Replay").click()
    expect(student(".viewer")).to_contain_text(re.compile(f"Move [1-9].* of {best.result.moves} "))
    student.keys("Escape")
    student.write("spoilt")
    expect(student("#bot-draft option").first).to_have_text("bot.py")
    student("#bot-draft").select_option(label=f"Your run 1 · {mean:,} points")
    assert student.code == GREEDY
    student.go_back()
    expect(student("dialog")).to_have_count(0)
    changed = {key for key, text in student.storage.items() if before.get(key) != text}
    assert changed == {f"game2048:{it}" for it in ("draft:bot", "draft:bot-run1", "reviews")}
    assert student.shows(played("own", 9)) and not student("iframe").count()
    assert student.page.url == student.url


def test_a_bot_reaches_neither_the_page_nor_the_saves_nor_the_network(student, server, errors):
    errors.allow("Content Security Policy")
    student.evaluate("window.heard = []")
    student.evaluate("new BroadcastChannel('game2048').onmessage = e => heard.push(e.data); 0")
    with Pages({"leak": b""}) as other:
        urls = [server.url + "leak", other.url + "leak"]
        output = run(student, f"URLS = {urls}\n{PRYING}")
        expect(output).to_contain_text("no function choose")
        assert "leak" not in server.requests + other.requests
    lines = student("#bot-printed").inner_text().splitlines()
    assert lines[0] == "origin null" and "from the bot" not in student.evaluate("heard")
    assert len(lines) >= 10 and all(line.endswith(" refused") for line in lines[1:])


def test_the_page_survives_a_bot_that_floods_hogs_or_crashes(student, errors):
    errors.allow("Pyodide has suffered", "The cause of the fatal error", "Stack", 'File "', "^$")
    output = run(student, "def choose(board):\n    while True: print('x' * 99)\n")
    expect(student("#bot-printed")).to_contain_text("…")
    assert len(student("#bot-printed").inner_text()) < 11_000
    run(student, "hoard = []\ndef choose(board):\n    while True: hoard.append(bytes(9999))\n")
    expect(output).to_contain_text("ran out of memory")
    expect(student(".faulty")).to_contain_text("hoard.append")
    run(student, "log = open('log', 'w')\nwhile True: log.write('x' * 10**6)")
    expect(output).to_contain_text("No space left")
    run(student, 'import js\nwhile True: js.postMessage(\'{"printed": "x"}\')\n')
    expect(output).to_contain_text("broke down")
    run(student, 'import js\njs.postMessage(\'{"moves": "0000000000", "fault": null}\')\n')
    expect(output).to_contain_text("illegal move")
    run(
        student, "from game2048.coach import Coach\nchoose = lambda b: Coach.load().best_move(b, 1)"
    )
    expect(student("#bot-place")).to_contain_text(re.compile(r"Move [1-9]"))


def test_drafts_outlive_samples_files_a_reload_and_a_move_to_another_browser(
    student, visit, tmp_path
):
    student(".cm-content").click()
    student.keys("Control+End")
    student.keyboard.type("# mine")
    student.button("2. Evaluate the boards").click()
    assert student.code == SECOND
    (file := tmp_path / "Bot.PY").write_bytes("# 한\r\nchoose = 1\r\n".encode("utf-8-sig"))
    student("input#bot-file").set_input_files(file)
    expect(student(".cm-line")).to_have_text(["# 한", "choose = 1", ""])
    for data, cause in ((b"#" * 100_001, "at most 100,000"), (b"# caf\xe9 au lait", "not valid")):
        file.write_bytes(data)
        student("input#bot-file").set_input_files(file)
        expect(student("#panel-message")).to_contain_text(cause)
    student.write("#" * 100_001)
    expect(student("#panel-message")).to_have_text("A bot can have at most 100,000 characters.")
    student.button("3. Look past the new tile").click()
    student.write("unwanted")
    student.double_click(student.button("Delete"))
    student.button("Delete for good").click()
    student("#bot-draft").select_option("bot")
    student(".cm-content").click()
    student.keys("Control+z")
    assert student.code == FIRST
    student.keys("Control+Shift+Z")
    expect(student.reload()(".cm-content")).to_contain_text("# mine")
    student.panel("backup")
    assert "workshop" not in student.page.url
    with student.expect_download() as download:
        student.button("Export").click()
    drafts = json.loads(download.value.path().read_bytes())["drafts"]
    assert {it["name"]: it["source"] for it in drafts} == {
        "bot": FIRST + "# mine",
        "Bot": "# 한\nchoose = 1\n",
    }
    other = visit()
    other.panel("backup").locator("#backup-file").set_input_files(download.value.path())
    expect(other("#panel-message")).to_contain_text("Bots added to the workshop: 2")
    other.panel("workshop").locator("#bot-draft").select_option("bot")
    assert other.code == FIRST + "# mine"


def test_the_keyboard_is_never_trapped(student):
    student.set_viewport_size({"width": 1920, "height": 1080})
    student.mouse.click(50, 500)  # the margin is no backdrop
    student("#bot-run").focus()
    student.keys("Shift+Tab")
    expect(student(".cm-content")).to_be_focused()
    student.keys("Tab")
    expect(student("#bot-run")).to_be_focused()
    student.keys("Shift+Tab", "Control+End", "Tab", "u", ")", "Control+Enter")
    assert student.code == FIRST + "    u)"
    expect(student(".faulty")).to_have_text("u)")
    student.keys("Escape")
    expect(student("#bot-run")).to_be_focused()
    student.keys("Escape")
    expect(student("dialog")).to_have_count(0)
    assert student.shows(played("own", 9))


@pytest.mark.parametrize(("theme", "locale"), [("light", "ko"), ("dark", "en")])
def test_an_error_and_a_score_fit_and_pass_axe(visit, theme, locale):
    player = visit("#workshop", color_scheme=theme, locale=locale, reduced_motion="reduce")
    player.evaluate(AXE.read_text("utf-8") + ";0")
    player("#bot-score").click()
    for shown in ("#bot-standings", ".faulty"):
        expect(player(shown)).to_be_attached()
        for width, height in ((320, 568), (844, 390), (1366, 768)):
            player.set_viewport_size({"width": width, "height": height})
            assert player.evaluate(MISFITS) == [], (shown, width)
        assert player.evaluate(AUDIT) == []
        run(player, 'def choose(board):\n    if "a" and 1 / 0: return None  # a comment\n')


def test_a_file_that_failed_says_why_and_is_tried_again(visit, server, asset, errors):
    errors.allow("status of 503")
    for name in ("workshop-tools.*", "workshop-stdlib.*"):
        server.faults[asset(name)] = lambda reply: reply.send_error(503)
    player = visit("#workshop")
    expect(player("#notice")).to_contain_text("The site is busy")
    del server.faults[asset("workshop-tools.*")]
    player.panel("workshop").locator("#bot-run").click()
    expect(player("#bot-output")).to_contain_text("The site is busy")
    server.faults = {}
    player("#bot-run").click()
    expect(player("#bot-place")).to_contain_text(re.compile(r"Move [1-9]"))
