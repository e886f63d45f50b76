"""The archives that the browser loads: a trimmed standard library, and the parts of the game."""

import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from .toolchain import PYODIDE, run_in_pyodide

HERE = Path(__file__).parent
WORKSHOP_MESSAGES = "bots"  # a group of each catalogue
NOT_FOR_PAGE = ("cli/", "__main__.py", "solver.py", "bots/bot.py", "bots/worker.py")


def zip_entry(name: str) -> zipfile.ZipInfo:
    """An entry that is the same on every system, and on every day."""
    entry = zipfile.ZipInfo(name)  # dated 1980
    entry.create_system = 3
    return entry


def archive(files: dict[str, bytes]) -> bytes:
    """Not compressed: one gzip of the whole does better, and costs Python nothing.

    The unpacking in js/python.js relies on that, and on the headers having no extra fields.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zip_entry(name), files[name])
    return buffer.getvalue()


def files_under(folder: Path, pattern: str) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob(pattern)
    }


def _for_everyone(catalogue: bytes) -> bytes:
    """A catalogue without the messages that come with the workshop."""
    contents = json.loads(catalogue)
    del contents["messages"][WORKSHOP_MESSAGES]
    return json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode()


def compile_archives(package: Path) -> dict[str, dict[str, bytes]]:
    """The files of each archive: `stdlib`, each part of the game, and one a language."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        names = (name for name in stock.namelist() if not name.startswith("asyncio/"))
        stdlib = {name: stock.read(name) for name in names}
    stdlib |= files_under(HERE / "stand_ins", "*.py")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        (work / "stdlib.zip").write_bytes(archive(stdlib))
        catalogues = files_under(package, "text/*.json")
        for name, source in (files_under(package, "*.py") | catalogues).items():
            if not name.startswith(NOT_FOR_PAGE):
                copy = work / "source" / package.name / name
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(source)
        shutil.copy(HERE / "prepare_snapshot.py", work / "source")
        run_in_pyodide(HERE / "trace_imports.py", work / "stdlib.zip", work)
        archives = {it.name: files_under(it, "*.pyc") for it in sorted((work / "out").iterdir())}
    for name, data in sorted(catalogues.items()):
        archives[f"text-{Path(name).stem}"] = {f"{package.name}/{name}": _for_everyone(data)}
        archives["game"][f"{package.name}/{name}"] = b""  # so that every language can be listed
    return archives


def module_names(archives: dict[str, dict[str, bytes]]) -> list[str]:
    paths = (path for files in archives.values() for path in files if path.endswith(".pyc"))
    names = (path.removesuffix(".pyc").removesuffix("/__init__") for path in paths)
    return sorted(name.replace("/", ".") for name in names)
