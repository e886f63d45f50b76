"""Runs inside Pyodide. Finds the modules in use by using them, and compiles each to bytecode.

Reads the game from /work/source. Writes a folder under /work/out for each archive: `stdlib` with
what Pyodide needs, and then each part of the game with the library modules that it adds. So a
change to the game leaves the first alone.
It imports nothing that Pyodide does not, or that would be shipped too.
"""

import ast
import importlib
import marshal
import os
import sys
import traceback
import warnings
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from types import CodeType, ModuleType

SOURCE = "/work/source"
WORKSHOP = ("/bots", "/web/workshop")  # its folders
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no timestamp
MISTAKES = ("import sys; sys.pth", "prnt", "1 / 0 + 1", "1 +", "from os import pth", "'한글' + 1")
# Python imports a codec when it is first named. These are what formats/ may name.
WIDE_CODECS = (f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
CODECS = ("utf-8-sig", "cp1252", *WIDE_CODECS)


def walk_error_paths() -> None:
    """Report some errors, because that imports modules that nothing else does."""
    for mistake in MISTAKES:
        try:
            exec(mistake, {})
        except Exception as error:
            traceback.format_exception(error)
    warnings.formatwarning("", UserWarning, "", 1)


def import_first_screen() -> None:
    """Import what the page starts with. Any saved game may be open, so that includes every bar."""
    importlib.import_module("game2048.web.main")
    importlib.import_module("game2048.web.coach.guide_bar")
    for mode in sys.modules["game2048.modes"].MODES:
        if mode.load_bar:
            mode.load_bar()


def import_links() -> None:
    importlib.import_module("game2048.web.links")


def import_all(is_workshop: bool) -> None:
    """Import the workshop's modules or all the others, and what their functions would later."""
    for folder, _, files in sorted(os.walk(SOURCE)):
        if folder.endswith(WORKSHOP) != is_workshop:
            continue
        for file in sorted(name for name in files if name.endswith(".py")):
            name = f"{folder}/{file}"[len(SOURCE) + 1 : -len(".py")].replace("/", ".")
            importlib.import_module(name.removesuffix(".__init__"))
            with open(f"{folder}/{file}", encoding="utf-8") as source:
                for node in ast.walk(ast.parse(source.read())):
                    if isinstance(node, ast.Import):
                        for alias in node.names:
                            importlib.import_module(alias.name)
                    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                        importlib.import_module(node.module)


def import_features() -> None:
    import_all(is_workshop=False)
    walk_error_paths()
    for codec in CODECS:
        b"\0\0\0\0".decode(codec)


def modules_from_files() -> set[str]:
    specs = (
        vars(module).get("__spec__")
        for module in sys.modules.values()
        if type(module) is ModuleType
    )
    return {spec.name for spec in specs if spec and spec.has_location}


def compiled(source: str, path: str) -> CodeType:
    """Bytecode without what only a reader needs: docstrings, and functions' annotations."""
    tree = ast.parse(source)
    is_inspected = path.startswith("_pyodide")  # its C half reads annotations, and wants docstrings
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = ""
            case ast.FunctionDef() if not is_inspected:
                node.returns = None
            case ast.arg() if not is_inspected:
                node.annotation = None
    return compile(tree, f"{path}.py", "exec", dont_inherit=True, optimize=1 if is_inspected else 2)


def write_bytecode(name: str, archive: str) -> None:
    spec = vars(sys.modules[name])["__spec__"]
    path = name.replace(".", "/") + ("/__init__" if spec.submodule_search_locations else "")
    os.makedirs(os.path.dirname(f"/work/out/{archive}/{path}"), exist_ok=True)
    with open(f"/work/out/{archive}/{path}.pyc", "wb") as file:
        file.write(UNCHECKED_HEADER + marshal.dumps(compiled(spec.loader.get_source(name), path)))


def main() -> None:
    sys.dont_write_bytecode = True
    runtime = modules_from_files()
    archives = dict.fromkeys(runtime, "stdlib")
    browser = sys.modules["js"] = ModuleType("js")
    vars(browser)["__getattr__"] = lambda name: type(name, (), {})
    sys.path.insert(0, SOURCE)
    parts: dict[str, Callable[[], None]] = {
        "game": import_first_screen,
        "links": import_links,
        "features": import_features,
        "workshop": lambda: import_all(is_workshop=True),
    }
    for part, import_it in parts.items():
        import_it()
        for name in modules_from_files() - archives.keys():
            archives[name] = "stdlib" if name.partition(".")[0] in runtime else part
    for name, archive in sorted(archives.items()):
        write_bytecode(name, archive)


if __name__ == "__main__":
    main()
