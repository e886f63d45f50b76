import fnmatch
import gzip
import hashlib
import io
import re
import subprocess
import zipfile

from sitebuild.toolchain import PYODIDE, ROOT, run_in_pyodide

# Run on the trimmed library alone: import every module, and report some errors.
EXERCISE = """
import sys, importlib, traceback, types, warnings
sys.modules["js"] = browser = types.ModuleType("js")
browser.__getattr__ = lambda name: type(name, (), {})
sys.path.insert(0, "/work/app")
for name in MODULES:
    importlib.import_module(name)
from game2048 import Board
from game2048.formats import files, links
from game2048.formats.fields import read_json
for mistake in (
    lambda: Board.prase, lambda: importlib.import_module("jsno"), lambda: eval("1 +"),
    lambda: [][0], lambda: read_json("{"), lambda: links.read_link("#seed=%ff"),
    lambda: files.decode(b"\\xff\\xfe\\x00"), lambda: Board.parse("한"), lambda: Board(row=1),
):
    try:
        mistake()
    except Exception as error:
        report = "".join(traceback.format_exception(error))
        assert "Traceback" in report and f"{type(error).__name__}: " in report
        print(type(error).__name__)
warnings.warn("only a test")
print(*{files.decode(data) for data in ENCODED})
"""


def only(site, pattern):
    (name,) = fnmatch.filter(site, pattern)
    return gzip.decompress(site[name])


def test_every_module_the_game_can_import_is_shipped(site, tmp_path):
    paths = (path.relative_to(ROOT / "py") for path in (ROOT / "py/game2048").rglob("*.py"))
    names = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)
    modules = [
        name
        for name in names
        if not re.match(r"game2048\.(cli|solver|__main__|bots\.(bot|worker))", name)
    ]
    (tmp_path / "stdlib.zip").write_bytes(only(site, "assets/stdlib.*"))
    for part in ("game", "links", "features", "workshop", "text-en"):
        zipfile.ZipFile(io.BytesIO(only(site, f"assets/{part}.*"))).extractall(tmp_path / "app")
    codecs = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")
    encoded = ["ok".encode(codec) for codec in codecs]
    script = f"MODULES = {modules}\nENCODED = {encoded}{EXERCISE}"
    (tmp_path / "script.py").write_text(script, "utf-8")
    assert run_in_pyodide(tmp_path / "script.py", tmp_path / "stdlib.zip", tmp_path).split() == [
        *("AttributeError", "ModuleNotFoundError", "SyntaxError", "IndexError"),
        *("InputError", "InputError", "InputError", "InputError", "TypeError", "ok"),
    ]


def test_a_first_visit_is_ready_after_4_4_megabytes(site):
    names = ("pyodide*", "stdlib.*", "game.*", "text-en.*")
    files = ["index.html", *(it for name in names for it in fnmatch.filter(site, f"assets/{name}"))]
    assert sum(len(gzip.compress(site[name], 6)) for name in files) <= 4_400_000


def test_the_first_download_holds_no_feature(site):
    paths = zipfile.ZipFile(io.BytesIO(only(site, "assets/game.*"))).namelist()
    later = r"game2048/(coach/(?!scope|layouts|__init__)|course|web/(panels|practice|links))"
    assert "game2048/web/main.pyc" in paths
    assert [path for path in paths if re.match(later, path)] == []


def test_what_every_player_gets_holds_none_of_the_workshop(site):
    for part in ("game", "links", "features", "snapshot-maker"):
        assert not re.search(rb"game2048[./](bots|web[./]workshop)", only(site, f"assets/{part}.*"))
    (essential,) = re.findall(rb'"essential":\[(.*?)]', site["sw.js"])
    assert b"features" in essential and b"workshop" not in essential


def test_assets_are_named_by_their_content_and_pyodide_is_unmodified(site):
    for name in fnmatch.filter(site, "assets/*"):
        assert hashlib.sha256(site[name]).hexdigest()[:12] in name
    assert (PYODIDE / "pyodide.asm.wasm").read_bytes() in site.values()
    assert only(site, "assets/pyodide-core.*") == (PYODIDE / "pyodide.asm.mjs").read_bytes()
    assert only(site, "assets/pyodide-loader.*") == (PYODIDE / "pyodide.mjs").read_bytes()


def test_the_pages_policy_allows_nothing_by_default(site):
    page = site["index.html"].decode()
    (policy,) = re.findall(r'<meta http-equiv="Content-Security-Policy" content="(.*?)">', page)
    assert "default-src 'none'" in policy and "'unsafe-" not in policy and "nonce" not in policy


def test_no_bin_file_needs_the_host_to_compress_it(site):
    for name in fnmatch.filter(site, "assets/*.bin"):
        assert len(gzip.compress(site[name], 1)) > 0.95 * len(site[name]), name


def test_a_deploy_through_git_changes_no_line_endings(site_folder, site, tmp_path):
    git = ["git", "-c", "core.autocrlf=true", f"--git-dir={tmp_path}/git", "--work-tree=."]
    for command in (["init"], ["add", "."], ["checkout-index", "-a", f"--prefix={tmp_path}/out/"]):
        subprocess.run([*git, *command], cwd=site_folder, check=True, capture_output=True)
    assert [name for name in site if (tmp_path / "out" / name).read_bytes() != site[name]] == []


def test_the_workflow_uses_no_action_that_runs_on_node_20():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    used = {name: int(version) for name, version in re.findall(r"([\w-]+)@v(\d+)", workflow)}
    oldest = {"configure-pages": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    assert [name for name, version in oldest.items() if used[name] < version] == []


def test_a_bot_gets_the_whole_of_pyodides_library(site):
    (path,) = fnmatch.filter(site, "assets/workshop-stdlib.*")
    ours = zipfile.ZipFile(io.BytesIO(site[path]))
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        assert all(ours.read(name) == stock.read(name) for name in stock.namelist())
    assert {"random.py", "random.pyc", "dataclasses.py"} <= set(ours.namelist())
