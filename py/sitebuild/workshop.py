"""The files that only the workshop fetches, besides the page's part of its Python."""

import json
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game2048.bots.replies import MOST_MEGABYTES

from .bytecode import WORKSHOP_MESSAGES, archive, files_under, zip_entry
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


def tools_script(source: Path) -> bytes:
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


def game_for_bots(source: Path) -> bytes:
    """The package as source, so that `help(board)` has its docstrings."""
    package = source / "py/game2048"
    files = files_under(package, "*.py") | files_under(package, "text/*.json")
    wanted = (name for name in files if name.partition("/")[0] not in NOT_FOR_BOTS)
    return archive({f"{package.name}/{name}": files[name] for name in wanted})


@cache
def library_for_bots() -> bytes:
    """Pyodide's whole standard library, with bytecode for what every start would else compile.

    Each file in it is compressed, so that the worker unpacks it and not the page.
    Which modules have bytecode changes only the speed, so one archive serves any copy of the game.
    """
    stock = PYODIDE / "python_stdlib.zip"
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        ZipFile(BytesIO(game_for_bots(ROOT))).extractall(work / "source")
        run_in_pyodide(Path(__file__).with_name("compile_for_bots.py"), stock, work)
        bytecode = files_under(work / "out", "*.pyc")
    buffer = BytesIO(stock.read_bytes())
    with ZipFile(buffer, "a") as library:
        for name in sorted(bytecode):
            library.writestr(zip_entry(name), bytecode[name], ZIP_DEFLATED)
    return buffer.getvalue()
