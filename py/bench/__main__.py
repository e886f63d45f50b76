"""Prints each figure beside its baseline, as a median with the lowest and highest sample."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from sitebuild.site import site_files
from sitebuild.toolchain import ROOT, ToolError, find_chromium

from . import bots, coaching, guiding, moves, records, solving, start
from .pages import Pages
from .report import HEADER
from .rig import Rig

GROUPS = {
    "start": start.measure,
    "moves": moves.measure,
    "records": records.measure,
    "solve": solving.measure,
    "coach": coaching.measure,
    "guide": guiding.measure,
    "bots": bots.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py bench", description=__doc__)
    parser.add_argument("--only", choices=GROUPS, action="append", help="may be repeated")
    parser.add_argument("--rounds", type=int, choices=range(1, 12), default=7, metavar="1..11")
    given = parser.parse_args()
    with sync_playwright() as playwright, Pages(site_files(ROOT)) as server:
        try:
            executable = find_chromium(playwright.chromium.executable_path)
        except ToolError as error:
            sys.exit(str(error))
        print(HEADER)
        for group in given.only or GROUPS:
            for line in GROUPS[group](Rig(playwright.chromium, executable, server, given.rounds)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
