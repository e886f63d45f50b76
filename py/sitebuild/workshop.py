"""The files that only the workshop fetches, besides the page's part of its Python."""

import json
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from game2048.bots.replies import MOST_MEGABYTES

from .bytecode import WORKSHOP_MESSAGES, archive, files_under
from .samples import read_samples
from .scripts import call, literal, one_line
from .toolchain import PYODIDE, ROOT, node_program, run, run_in_pyodide

FOLDER = "game2048/web/workshop"
NOT_FOR_BOTS = ("cli", "course", "play", "web")


def frame_script(source: Path) -> str:
    """The one script of a bot's frame. The frame inherits the page's policy, which must name it."""
    return one_line(call(source / "js/workshop/frame.js"))


def data_files(source: Path) -> dict[str, bytes]:
    """What goes beside the workshop's modules, by path."""
    messages = {
        path.stem: json.loads(path.read_bytes())["messages"][WORKSHOP_MESSAGES]
        for path in sorted(source.glob("py/game2048/text/*.json"))
    }
    return {
        f"{FOLDER}/messages.json": json.dumps(messages, ensure_ascii=False).encode(),
        f"{FOLDER}/style.css": (source / "py" / FOLDER / "style.css").read_text("utf-8").encode(),
        f"{FOLDER}/samples.json": json.dumps(read_samples(source)).encode(),
    }


def _tools(source: Path) -> bytes:
    """One module: CodeMirror, and the scripts of the sandbox."""
    scripts = {
        "frame": frame_script(source),
        "worker": call(source / "js/workshop/worker.js", literal(MOST_MEGABYTES * 1_000_000)),
    }
    with tempfile.TemporaryDirectory() as folder:
        entry = Path(folder, "entry.js")
        entry.write_text(
            f"import toolsFor from {literal(str(source / 'js/workshop/tools.js'))};"
            f"export default toolsFor.bind(null, {literal(scripts)});",
            "utf-8",
        )
        bundler = Path(__file__).with_name("bundle.mjs")
        return run(node_program("node"), bundler, entry, advice="esbuild failed:").encode()


def _game_for_bots(source: Path) -> bytes:
    """The package as source, so that `help(board)` has its docstrings."""
    package = source / "py/game2048"
    files = files_under(package, "*.py") | files_under(package, "text/*.json")
    wanted = (name for name in files if name.partition("/")[0] not in NOT_FOR_BOTS)
    return archive({f"{package.name}/{name}": files[name] for name in wanted})


@cache
def _library() -> bytes:
    """Pyodide's whole standard library, with bytecode for what every start would else compile.

    Which modules have bytecode changes only the speed, so one archive serves any copy of the game.
    """
    stock = PYODIDE / "python_stdlib.zip"
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        ZipFile(BytesIO(_game_for_bots(ROOT))).extractall(work / "source")
        run_in_pyodide(Path(__file__).with_name("compile_for_bots.py"), stock, work)
        return archive(files_under(work / "out", "*.pyc"), added_to=stock.read_bytes())


def workshop_files(source: Path) -> dict[str, bytes]:
    return {
        "workshop-tools": _tools(source),
        "workshop-stdlib": _library(),
        "workshop-game": _game_for_bots(source),
    }
