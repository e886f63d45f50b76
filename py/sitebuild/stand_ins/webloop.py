"""Replaces pyodide.webloop, which imports all of asyncio. The game awaits nothing."""


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
