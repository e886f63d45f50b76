"""Replaces pyodide.webloop, the event loop. See asyncio.py."""


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
