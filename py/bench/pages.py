"""A loopback server that behaves as GitHub Pages does: a sub-path, gzip, ten minutes of cache."""

import gzip
import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from game2048.cli.hosting import content_type

FOLDER = "/project/"
SENT_AS_IS = (".png", ".zip")


@cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class Reply(BaseHTTPRequestHandler):
    server: "Pages"

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = path.removeprefix(FOLDER) or "index.html"
        self.server.requests.append(name)
        with suppress(ConnectionError):
            if fault := self.server.faults.get(name):
                fault(self)
            elif path.startswith(FOLDER) and name in self.server.files:
                self.send_file(name, self.server.files[name])
            else:
                self.send_error(404)

    def send_file(self, name: str, data: bytes) -> None:
        tag = f'"{hashlib.md5(data).hexdigest()}"'
        is_fresh = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_fresh else 200)
        self.send_header(
            "Content-Type", content_type(name.replace(".mjs", ".js"))
        )  # stock Pyodide's
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        if not name.endswith(SENT_AS_IS):
            self.send_header("Content-Encoding", "gzip")
            data = _gzipped(data)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        if not is_fresh:
            self.send_body(data)

    def send_body(self, data: bytes) -> None:
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Pages(ThreadingHTTPServer):
    """Serves `files` until it is closed. A file named in `faults` is answered by that function."""

    request_queue_size = 64

    def __init__(self, files: dict[str, bytes], reply: type[Reply] = Reply) -> None:
        super().__init__(("127.0.0.1", 0), reply)
        self.files = dict(files)
        self.faults: dict[str, Callable[[Reply], object]] = {}
        self.requests: list[str] = []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()
