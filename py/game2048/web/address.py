"""The page's own address."""

from js import history, location


def page_address() -> str:
    return location.href.partition("#")[0]


def set_fragment(fragment: str) -> None:
    history.replaceState(None, "", page_address() + fragment)
