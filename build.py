"""Build, serve, test and measure the game. Each command sets up what it needs in this folder."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TRAINER = {  # what each command of py/trainer does
    "train": "train the strong network of one board",
    "strength": "measure how well it plays",
    "chances": "train the chances that hints and reviews quote",
    "grades": "measure those chances, the hints, the guide and the reviews",
    "drills": "write the starter drills and the daily puzzles",
    "endgames": "write the positions of the endgame challenges",
    "yardsticks": "write the samples' and the coach's scores for the workshop",
}


def web_address(text: str) -> str:
    if text and not text.lower().startswith(("https://", "http://")):
        raise argparse.ArgumentTypeError("must begin with https:// or http://")
    return text


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no command, builds dist/.")
    parser.add_argument(
        "--url",
        default="",
        help="the site's public address, for link previews and for sharing from 2048.html",
    )
    parser.add_argument(
        "--source",
        type=web_address,
        default="",
        metavar="URL",
        help="the address of the source code, which the page then links to",
    )
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build, serve on loopback and open the browser")
    serve.add_argument("--port", type=int)
    serve.add_argument("--no-open", action="store_true")
    test = commands.add_parser(
        "test", allow_abbrev=False, help="lint, check types, run the tests; more goes to pytest"
    )
    test.add_argument("--quick", action="store_true", help="no build, browser or slow tests")
    commands.add_parser("bench", add_help=False, help="measure speed against baselines")
    for name, about in TRAINER.items():
        commands.add_parser(name, add_help=False, help=about)
    return parser


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later.")
    sys.path.insert(0, str(ROOT / "py"))
    from game2048.cli.hosting import HostingError, serve
    from sitebuild import site, toolchain

    arguments, rest = parser().parse_known_args()
    if rest and arguments.command in (None, "serve"):
        parser().error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if arguments.command in TRAINER:
            module = "trainer" if arguments.command == "train" else f"trainer.{arguments.command}"
            return toolchain.run_module(module, *rest)
        if arguments.command == "test":  # the tests build a site of their own
            quick = ("-m", "not slow", "--ignore=tests/browser") if arguments.quick else ()
            return toolchain.check(*quick, *rest)
        site.build(ROOT / "dist", arguments.url, arguments.source)
        print("Built dist/index.html, and dist/2048.html, which plays from a file.", flush=True)
        if arguments.command == "serve":
            serve(ROOT / "dist", arguments.port, open_browser=not arguments.no_open)
        elif arguments.command == "bench":
            return toolchain.run_module("bench", *rest)
    except (toolchain.ToolError, HostingError) as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
