"""Files of the site that are fetched only when they are needed."""

from collections.abc import Callable

from pyodide.ffi import JsBuffer, create_proxy

from .dom import Host


def download(
    host: Host,
    name: str,
    done: Callable[[bytes], object],
    failed: Callable[[str], object],
    progress: Callable[[float], object] = lambda _: None,
    fresh: bool = False,
) -> None:
    """`failed` gets the cause in words. `fresh` passes over the browser's cached copy."""

    def end(result: JsBuffer | str) -> None:
        on_progress.destroy()
        on_end.destroy()
        if isinstance(result, str):
            failed(result)
        else:
            done(result.to_bytes())

    on_progress, on_end = create_proxy(progress), create_proxy(end)
    host.download(name, on_progress, on_end, "reload" if fresh else "default")
