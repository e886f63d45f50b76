"""A smoke test in Firefox and WebKit. It runs when BROWSERS=all, as in .ci/run."""

import glob
import json
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from game2048 import Board
from game2048.formats.saves import write_summary
from game2048.game import Game, Setup
from game2048.saved_game import Metadata
from player import ADD_GAMES, ARCHIVED, READ_BOARD, SNAPSHOT_IS_KEPT
from support import DOWN, LEFT, RIGHT, UP, played

PRYING_BOT = """import js, random
request = js.XMLHttpRequest.new()
try:
    request.open("GET", "{url}", False)
    request.send()
except Exception:
    print(js.origin, "refused")
def choose(board):
    print("stuck")
    while True: pass
"""


def program(advice, *names):
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.fail(f"{names[0]} is not on PATH. {advice}", pytrace=False)


def webkits_workers():
    """How many threads it has for workers. It cannot end one that never leaves WebAssembly."""
    count = 0
    for name in glob.glob("/proc/[0-9]*/task/*/comm"):
        with suppress(OSError):
            count += Path(name).read_text() == "WebCore: Worker\n"
    return count


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("Try: apt install firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    driver = program("Try: micromamba install -c conda-forge geckodriver", "geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@pytest.fixture
def webkit():
    driver = program("Try: apt install webkit2gtk-driver", "WebKitWebDriver")
    command = [program("Try: apt install xvfb", "Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_site_and_the_single_file_play(request, server, site_folder, name):
    browser = request.getfixturevalue(name)

    def wait_until(condition):
        WebDriverWait(browser, 120, poll_frequency=0.1).until(lambda _: condition())

    def shows(game):
        if not browser.find_elements("css selector", "html[data-state=ready]"):
            return False
        text = browser.execute_script(f"return ({READ_BOARD})(document.getElementById('board'))")
        return Board.parse(text) == game.board

    def started():
        return browser.find_element("tag name", "html").get_attribute("data-start")

    single_file = (site_folder / "2048.html").as_uri()
    for address, way in ((server.url, "afresh"), (single_file, "afresh"), (server.url, "snapshot")):
        game = Game.new(Setup("smoke"))
        browser.get(address + "#seed=smoke")
        wait_until(lambda game=game: shows(game))
        assert started() == way
        board = browser.find_element("id", "board")
        ActionChains(browser).click(board).send_keys(Keys.LEFT, "w", Keys.RIGHT).perform()
        ActionChains(browser).click_and_hold(board).move_by_offset(5, 70).release().perform()
        game = game.play(LEFT).play(UP).play(RIGHT).play(DOWN)
        wait_until(lambda game=game: shows(game))
        browser.find_element("id", "hint").click()
        wait_until(browser.find_element("id", "pointer").is_displayed)
        if address == server.url:
            wait_until(lambda: browser.execute_script(f"return ({SNAPSHOT_IS_KEPT})()"))
        browser.refresh()
        ActionChains(browser).send_keys("u").perform()  # ready or not
        game = game.seek(3)
        wait_until(lambda game=game: shows(game))

    # A bot plays, cannot reach the network, and is stopped.
    bot = PRYING_BOT.format(url=server.url + "leak")
    draft = json.dumps({"name": "bot", "source": bot, "edited": 0, "runs": []})
    browser.get(server.url)
    browser.execute_script("localStorage['game2048:draft:bot'] = arguments[0]", draft)
    browser.get(server.url + "#workshop")
    wait_until(lambda: browser.find_elements("id", "bot-run"))
    editor = browser.find_element("id", "bot-code")
    ActionChains(browser).click(editor).key_down(Keys.CONTROL).send_keys(Keys.END).perform()
    ActionChains(browser).key_up(Keys.CONTROL).send_keys('print("typed")').perform()
    browser.find_element("id", "bot-run").click()
    output = browser.find_element("id", "bot-output")
    wait_until(lambda: "stuck" in output.text)
    assert output.text.startswith("null refused\ntyped\n") and "leak" not in server.requests
    assert name != "webkit" or webkits_workers()
    browser.find_element("id", "bot-stop").click()
    wait_until(lambda: "Stopped" in output.text)
    ActionChains(browser).send_keys(Keys.ESCAPE).perform()
    wait_until(lambda: name != "webkit" or not webkits_workers())

    # Enough games to be packed, and then a start that has only the packs to go by.
    browser.get(server.url)
    wait_until(lambda: shows(game))
    others = [(f"other{n}", write_summary(played("a", 1), Metadata())) for n in range(1010)]
    browser.execute_script(f"return ({ADD_GAMES})(arguments[0])", others)
    for _ in range(2):
        browser.execute_script("localStorage.clear()")
        browser.refresh()
        wait_until(lambda: shows(game))
        keys = browser.execute_script(f"return ({ARCHIVED})()")
        assert "game-pack:0" in keys and "game:other0" not in keys
