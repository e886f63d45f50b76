"""Fills in index.html: as the site's page, or as the whole game in one file."""

import base64
import gzip
import hashlib
import html
import json
import re
from pathlib import Path
from typing import NamedTuple

from game2048.cli.hosting import content_type
from game2048.coach.layouts import LAYOUTS
from game2048.formats.links import GAME_PARAMETERS
from game2048.formats.saves import SUMMARY_READERS
from game2048.modes import MODE_OF
from game2048.saves.settings import SETTINGS
from game2048.saves.store import PREFIX
from game2048.text import DEFAULT_LANGUAGE, Translator, catalogue, languages

from .scripts import call, literal, one_line
from .toolchain import PYODIDE
from .workshop import frame_script

STYLES = (
    "base",
    "page",
    "board",
    "moments",
    "outcome",
    "panels",
    "records",
    "review",
    "coach",
    "practice",
    "modes",
)
FONT = "fonts/outfit.woff2"
NEED_A_SERVER = ("workshop-tools", "workshop-stdlib", "workshop-game")  # not in the single file
# These are kept offline only once they have been used.
ON_FIRST_USE = (*(layout.file for layout in LAYOUTS.values()), "workshop", *NEED_A_SERVER)


class Addresses(NamedTuple):
    """Where the public finds the site and its source. Either may be empty."""

    site: str
    source: str


class Asset(NamedTuple):
    path: str
    data: bytes
    is_gzipped: bool = False  # by the build, so the loader unpacks it


def gzipped(data: bytes, level: int = 9) -> bytes:
    packed = bytearray(gzip.compress(data, level, mtime=0))
    packed[9] = 255  # the header would otherwise name the building system
    return bytes(packed)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def downloaded(assets: dict[str, Asset]) -> dict[str, Asset]:
    """The assets that the page's scripts fetch."""
    return {name: asset for name, asset in assets.items() if not name.startswith("icon")}


def snapshot_name(assets: dict[str, Asset]) -> dict[str, str]:
    """The `SnapshotName` of js/types.d.ts. Each asset's path holds its hash."""
    paths = " ".join(asset.path for asset in assets.values())
    return {"path": "snapshot.bin", "release": digest(paths.encode())}


def _site(assets: dict[str, Asset], is_single_file: bool) -> dict[str, object]:
    """What the scripts know: the `Site` of js/types.d.ts."""
    files = downloaded(assets)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        "isSingleFile": is_single_file,
        "files": {
            name: {"path": path, "size": len(data), "type": content_type(path), "isGzipped": is_it}
            for name, (path, data, is_it) in files.items()
        },
        "lock": {"info": lock["info"], "packages": {}},
        "parts": ["game", "links", "features", *(it for it in files if it.startswith("text-"))],
        "onFirstUse": ON_FIRST_USE,
        "snapshot": snapshot_name(assets),
        "shortestSwipe": int(SETTINGS["threshold"][0]),
        "storagePrefix": PREFIX,
        "gameParameters": GAME_PARAMETERS,
        "defaultLanguage": DEFAULT_LANGUAGE,
        "rulesWithBars": [rules.full_name for rules, mode in MODE_OF.items() if mode.load_bar],
        "rulesWithoutHelp": [rules.full_name for rules in MODE_OF if not rules.allows_help],
        "saveVersions": list(SUMMARY_READERS),
        "words": {language: catalogue(language).groups["first_paint"] for language in languages()},
    }


def _policy(scripts: list[str], style: str) -> str:
    """The Content Security Policy. It names the page's scripts and style by hash, so no others run.

    Pyodide's modules, the editor and the workers are blobs, made from what the loader fetched.
    """
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in scripts)
    policy = (
        f"default-src 'none'; script-src {hashes} blob: 'wasm-unsafe-eval'; "
        f"style-src '{integrity(style.encode())}'; connect-src 'self' blob:; "
        "img-src 'self' data:; font-src data:; worker-src 'self' blob:; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def _payload(name: str, data: bytes) -> str:
    text = base64.b64encode(gzipped(data, 6)).decode()
    return f'<script type="application/octet-stream" id="file-{name}">{text}</script>'


def _style(source: Path) -> str:
    """All the CSS on one line, typeface included, so nothing shifts after the first paint."""
    sheets = [source / f"css/{name}.css" for name in STYLES]
    sheets += sorted(source.glob("py/game2048/modes/*/*.css"))
    style = "".join(sheet.read_text("utf-8") for sheet in sheets)
    font = base64.b64encode((source / "css" / FONT).read_bytes()).decode()
    style = one_line(re.sub(r"/\*.*?\*/", "", style, flags=re.S))
    return style.replace(FONT, f"data:font/woff2;base64,{font}")


def _in_every_language(key: str) -> list[str]:
    """A message as one paragraph a language, for when no script runs to choose one."""
    codes = sorted(languages(), key=lambda code: code != DEFAULT_LANGUAGE)
    return [f'<p lang="{code}">{html.escape(Translator(code).say(key))}</p>' for code in codes]


def _folder(url: str) -> str:
    return url and url.rstrip("/") + "/"


def _links(assets: dict[str, Asset], url: str) -> list[str]:
    image = html.escape(_folder(url) + assets["icon-512"].path)
    return [
        f'<meta property="og:image" content="{image}">',
        f'<link rel="apple-touch-icon" href="{assets["icon-192"].path}">',
        '<link rel="manifest" href="manifest.webmanifest">',
    ]


def render(
    source: Path, assets: dict[str, Asset], addresses: Addresses, is_single_file: bool
) -> str:
    def read(path: str) -> str:
        return (source / path).read_text("utf-8")

    scripts = [
        f"const site = {literal(_site(assets, is_single_file))};",
        f"const downloads = {call(source / 'js/download.js', 'site')};"
        f"const snapshots = {call(source / 'js/snapshot.js', 'site')};"
        f"const archive = {call(source / 'js/archive.js')};",
        f"{call(source / 'js/first-paint.js', 'site')};"
        f"const earlyInput = {call(source / 'js/early-input.js', 'site')};",
        call(source / "js/start.js", "site", "downloads", "snapshots", "archive", "earlyInput"),
    ]
    scripts = list(map(one_line, scripts))
    style = _style(source)
    site, download, first_paint, start = (f"<script>{script}</script>" for script in scripts)
    icon = base64.b64encode(read("css/images/icon.svg").encode()).decode()
    head = [_policy([*scripts, frame_script(source)], style), site]
    if is_single_file:  # the page is painted before the parser meets the megabytes
        files = downloaded(assets)
        payloads = (_payload(name, files[name].data) for name in files if name not in NEED_A_SERVER)
        body = [first_paint, *payloads, download, start]
    else:  # the downloads start before anything else is parsed
        head += [download, *_links(assets, addresses.site)]
        body = [first_paint, start]
    head += [
        f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">',
        f"<style>{style}</style>",
    ]
    page = re.sub(
        r"<!-- source only -->.*<!-- end of source only -->\n", "", read("index.html"), flags=re.S
    )
    site_url, source_url = map(html.escape, (_folder(addresses.site), addresses.source))
    page = page.replace("<html ", f'<html data-address="{site_url}" data-source="{source_url}" ', 1)
    parts = {
        "head": head,
        "noscript": ["<noscript>", *_in_every_language("no_script"), "</noscript>"],
        "unstarted": _in_every_language("load_blocked"),
        "icons": [read("css/images/symbols.svg")],
        "scripts": body,
    }
    return re.sub(r"<!-- build: (\w+) -->", lambda mark: "\n".join(parts[mark[1]]), page)
