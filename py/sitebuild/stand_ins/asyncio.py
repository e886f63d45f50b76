"""Replaces asyncio, which Pyodide imports as it starts, and ssl, logging and subprocess with it.

The game awaits nothing. Pyodide still asks for a future whenever a browser's function returns a
promise, as more and more do, so it gets one that is already done with.
"""


class _Ignored:
    def create_future(self) -> "_Ignored":
        return self

    def done(self) -> bool:
        return True

    def add_done_callback(self, callback: object) -> None:
        pass


get_event_loop = _Ignored
ensure_future = None
