"""Runs in the browser, in the worker that makes the snapshot.

A snapshot holds memory, and no files. So whatever the game could read from one is read now.
"""

import gc

from game2048.text import catalogue, languages


def prepare(modules: str) -> None:
    """Import these modules, whose names have spaces between them, and read every catalogue."""
    for name in modules.split():
        __import__(name)
    for language in languages():
        catalogue(language)
    gc.collect()
    gc.freeze()  # all this lasts as long as the page, so no collection need walk it again
