"""The `game2048` command, installed from a git address and used away from any checkout."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from sitebuild.toolchain import ROOT
from support import played

SOURCES = (
    "README.md",
    "LICENSE",
    "index.html",
    "pyproject.toml",
    ".gitignore",
    "css",
    "docs",
    "js",
    "py",
)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """Runs with no Node on its PATH."""
    work = tmp_path_factory.mktemp("install")
    repository = work / "repository"
    repository.mkdir()
    for name in (*SOURCES, "package.json", "package-lock.json"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, repository / name)
    git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org")
    pip = (sys.executable, "-m", "pip")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    for step in (
        (*git, "init"),
        (*git, "add", "."),
        (*git, "commit", "--no-gpg-sign", "-m", "test"),
        (*pip, "wheel", "--no-build-isolation", "-w", work, f"git+{repository.as_uri()}"),
        (sys.executable, "-m", "venv", "--without-pip", work / "venv"),
        (*pip, "--python", work / "venv", "install", "--no-index", "-f", work, "game2048"),
    ):
        done = run(*step, env=environment, cwd=work)
        assert done.returncode == 0, done.stdout + done.stderr
    path = shutil.which("game2048", path=work / "venv" / ("Scripts" if os.name == "nt" else "bin"))
    return path, {"cwd": work, "env": environment | {"PATH": ""}}


def test_it_serves_and_exports_the_same_bytes_as_any_other_build(command, profile, site, tmp_path):
    path, away = command
    with subprocess.Popen(
        [path, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True, **away
    ) as server:
        try:
            game = played("installed", 5)
            player = profile()
            player.url, port = re.search(
                r"http://127.0.0.1:(\d+)/", server.stdout.readline()
            ).group(0, 1)
            player.visit("#seed=installed").play(game)
            assert player.shows(game)
            for name in site:
                if kind := {"w.js": "text/javascript", "wasm": "application/wasm"}.get(name[-4:]):
                    with urllib.request.urlopen(player.url + name) as reply:
                        assert reply.headers["Content-Type"] == kind
            second = run(path, "serve", "--port", port, "--no-open", **away)
            assert second.returncode == 1 and f"port {port} is already in use" in second.stderr
        finally:
            server.terminate()

    assert run(path, "export", tmp_path / "new/site", **away).returncode == 0
    files = filter(os.path.isfile, (tmp_path / "new/site").rglob("*"))
    exported = {
        file.relative_to(tmp_path / "new/site").as_posix(): file.read_bytes() for file in files
    }
    assert [name for name in site.keys() | exported if site.get(name) != exported.get(name)] == []
    (metadata,) = away["cwd"].glob("venv/**/game2048-*.dist-info/METADATA")
    assert re.search("License-Expression: MIT AND MPL.* AND OFL", metadata.read_text("utf-8"))
    refused = run(path, "export", tmp_path / "new", **away)
    assert refused.returncode == 1 and "is not empty" in refused.stderr
    assert os.listdir(tmp_path / "new") == ["site"]
    assert "Seed s: score" in run(path, "autoplay", "--depth", "1", "--seed", "s", **away).stdout
