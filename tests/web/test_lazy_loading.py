import re
import subprocess
import sys

from sitebuild.toolchain import ROOT

START = """
import sys
from unittest.mock import MagicMock
sys.modules.update({name: MagicMock() for name in ("js", "pyodide", "pyodide.ffi")})
import game2048.web.main
print(*(name.removeprefix("game2048.") for name in sys.modules if name.startswith("game2048.")))
"""
ON_FIRST_USE = (
    r"coach\.(?!scope|layouts)|course|bots|modes\..*\.bar"
    r"|web\.(coach|practice|panel|links|workshop)"
)


def test_starting_the_page_imports_no_feature():
    printed = subprocess.check_output([sys.executable, "-c", START], cwd=ROOT / "py", text=True)
    assert "web.features" in printed.split()
    assert [name for name in printed.split() if re.match(ON_FIRST_USE, name)] == []
