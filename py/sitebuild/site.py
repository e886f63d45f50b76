"""Builds the static site. The same source gives the same bytes."""

import json
import shutil
from pathlib import Path

from game2048.formats.licences import DIVIDER
from game2048.saves.store import PREFIX

from .bytecode import archive, compile_archives, module_names
from .page import (
    ON_FIRST_USE,
    Addresses,
    Asset,
    digest,
    downloaded,
    gzipped,
    integrity,
    render,
    snapshot_name,
)
from .scripts import call, literal
from .toolchain import PYODIDE, ROOT, install_node_packages
from .workshop import data_files, game_for_bots, library_for_bots, tools_script

ICON_SIZES = (192, 512)


def _hashed(name: str, data: bytes) -> Asset:
    stem, _, extension = name.rpartition(".")
    return Asset(f"assets/{stem}.{digest(data)}.{extension}", data)


def _packed(name: str, data: bytes) -> Asset:
    """A gzipped asset named .bin. Not every host compresses those, but none alters their text."""
    return _hashed(f"{name}.bin", gzipped(data))._replace(is_gzipped=True)


def _licences(source: Path) -> bytes:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    components, *others = sorted(Path(__file__).with_name("licences").glob("*.txt"))
    texts = (components, source / "LICENSE", *others)
    joined = DIVIDER.join(path.read_text("utf-8") for path in texts)
    return joined.replace("{pyodide_version}", version).encode()


def _assets(source: Path) -> dict[str, Asset]:
    package = source / "py" / "game2048"
    archives = compile_archives(package)
    workshop = archives.pop("workshop") | data_files(source)  # which no snapshot holds
    maker = call(source / "js/snapshot-maker.js", literal(" ".join(module_names(archives))))
    copied = {
        "wasm": PYODIDE / "pyodide.asm.wasm",
        **{path.stem: path for path in sorted(package.glob("coach/*.bin"))},
        **{f"icon-{size}": source / f"css/images/icon-{size}.png" for size in ICON_SIZES},
    }
    return {
        **{name: _hashed(path.name, path.read_bytes()) for name, path in copied.items()},
        "core": _packed("pyodide-core", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "loader": _packed("pyodide-loader", (PYODIDE / "pyodide.mjs").read_bytes()),
        **{name: _packed(name, archive(files)) for name, files in archives.items()},
        "workshop": _packed("workshop", archive(workshop)),
        "workshop-tools": _packed("workshop-tools", tools_script(source)),
        "workshop-game": _packed("workshop-game", game_for_bots(source)),
        "workshop-stdlib": _hashed("workshop-stdlib.bin", library_for_bots()),
        "snapshot-maker": _packed("snapshot-maker", maker.encode()),
        "licences": _packed("notices", _licences(source)),
    }


def _manifest(assets: dict[str, Asset]) -> bytes:
    icons = [
        {
            "src": assets[f"icon-{size}"].path,
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "2048",
        "short_name": "2048",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fdf8f0",
        "theme_color": "#fdf8f0",
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()


def site_files(source: Path, url: str = "", source_url: str = "") -> dict[str, bytes]:
    """The site, by path. `url` is its public address, and `source_url` that of its code."""
    install_node_packages()
    assets = _assets(source)
    addresses = Addresses(url, source_url)
    page = render(source, assets, addresses, is_single_file=False)
    version = digest(page.encode())  # the page names every other file by its hash
    files = downloaded(assets)
    release = {
        "version": version,
        "mark": PREFIX,
        "hashes": {file.path: integrity(file.data) for file in files.values()},
        "essential": [file.path for name, file in files.items() if name not in ON_FIRST_USE],
        "onFirstUse": [assets[name].path for name in ON_FIRST_USE],
        "snapshot": snapshot_name(assets),
    }
    return {
        **{asset.path: asset.data for asset in assets.values()},
        "index.html": page.replace(
            "</head>", f'<meta name="version" content="{version}">\n</head>', 1
        ).encode(),
        "2048.html": render(source, assets, addresses, is_single_file=True).encode(),
        "sw.js": call(source / "js/sw.js", literal(release)).encode(),
        "manifest.webmanifest": _manifest(assets),
        "NOTICES.txt": _licences(source),
        ".nojekyll": b"",
        ".gitattributes": b"* -text\n",  # so that a deploy through Git changes no line endings
    }


def build(target: Path, url: str = "", source_url: str = "") -> None:
    """Replace `target` with the site. A build that fails leaves it as it was."""
    files = site_files(ROOT, url, source_url)
    shutil.rmtree(target, ignore_errors=True)
    for path, data in files.items():
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_bytes(data)
