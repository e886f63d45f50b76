"""Runs inside Pyodide. Compiles the library modules that a bot's Python imports as it starts.

Reads the game from /work/source, and writes the bytecode under /work/out.
"""

import importlib
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no timestamp


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/work/source")
    importlib.import_module("game2048.bots.worker")
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            path = f"/work/out{spec.origin.removeprefix(spec.loader.archive)}c"
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(UNCHECKED_HEADER + marshal.dumps(spec.loader.get_code(spec.name)))


if __name__ == "__main__":
    main()
