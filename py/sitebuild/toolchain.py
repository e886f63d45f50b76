"""Finds or installs the tools, inside the checkout, and says what is missing when it cannot."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
VENV = ROOT / ".venv"


class ToolError(Exception):
    pass


def run(*command: str | Path, advice: str) -> str:
    """Returns what the command printed."""
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise ToolError(f"{advice}\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise ToolError(f"{name} is not on PATH. Install Node.js 18 or later, which includes npm.")


def install_node_packages(for_tests: bool = False) -> None:
    """Building needs only Pyodide, and the editor with its bundler."""
    package = json.loads((ROOT / "package.json").read_bytes())
    wanted = package["dependencies"] | (package["devDependencies"] if for_tests else {})
    for name, version in wanted.items():
        manifest = ROOT / "node_modules" / name / "package.json"
        if not manifest.exists() or json.loads(manifest.read_bytes())["version"] != version:
            npm = node_program("npm")
            print(f"Installing {', '.join(wanted)} from npm...", flush=True)
            scope = "--include=dev" if for_tests else "--omit=dev"
            run(npm, "ci", scope, advice="npm could not install them. Are you online?")
            return


def run_in_pyodide(script: Path, stdlib: Path, folder: Path) -> str:
    """Run a Python file in Pyodide under Node, with `folder` mounted at /work."""
    runner = Path(__file__).with_name("run_in_pyodide.mjs")
    return run(
        node_program("node"), runner, script, stdlib, folder, advice=f"{script.name} failed:"
    )


def venv_python() -> Path:
    """The Python of .venv, with the development tools installed."""
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [name for extra in project["optional-dependencies"].values() for name in extra]
    stamp = VENV / "installed.txt"
    if not (python.exists() and stamp.exists() and stamp.read_text() == "\n".join(wanted)):
        print("Installing the development tools into .venv...", flush=True)
        advice = "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
        run(sys.executable, "-m", "venv", VENV, advice=advice)
        # The newest numba has no wheel for some systems, and building it needs LLVM.
        run(
            python,
            "-m",
            "pip",
            "install",
            "--prefer-binary",
            *wanted,
            advice="pip failed. Are you online?",
        )
        stamp.write_text("\n".join(wanted))
    return python


def _call(*command: str | Path) -> int:
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    return subprocess.call(command, cwd=ROOT, env=environment)


def run_module(module: str, *arguments: str) -> int:
    return _call(venv_python(), "-m", module, *arguments)


def check(*pytest_arguments: str) -> int:
    """Lint, check types and imports, then test. Returns the status of the first that fails."""
    install_node_packages(for_tests=True)
    python = venv_python()
    npm = node_program("npm")
    commands: tuple[tuple[str | Path, ...], ...] = (
        (python, "-m", "ruff", "check"),
        (python, "-m", "ruff", "format", "--check"),
        (python, "-m", "mypy"),
        (python.with_name("lint-imports"), "--no-cache", "--no-logo"),
        (npm, "run", "--silent", "lint"),
        (npm, "run", "--silent", "types"),
        (python, "-m", "pytest", "-n", "2", "--dist", "worksteal", *pytest_arguments),
    )
    for command in commands:
        if status := _call(*command):
            return status
    return 0


def find_chromium(playwrights_own: str) -> str:
    """$CHROMIUM, or one on PATH, or Playwright's own, which is downloaded if need be."""
    names = (
        [os.environ["CHROMIUM"]]
        if "CHROMIUM" in os.environ
        else ["chromium", "chromium-browser", "google-chrome"]
    )
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    advice = (
        "Chromium was not found. Install it (apt install chromium), or set CHROMIUM to its path."
    )
    if "CHROMIUM" in os.environ:
        raise ToolError(advice)
    if not Path(playwrights_own).exists():
        run(sys.executable, "-m", "playwright", "install", "chromium", advice=advice)
    return playwrights_own
