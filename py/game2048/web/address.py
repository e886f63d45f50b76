"""The page's own address."""

from js import document, history, location


def public_address() -> str:
    """The address to give to others. It has no query, where trackers go, and is no local path.

    Away from the web, as in a file, it is the one that the build was given, or else empty.
    """
    if location.protocol in ("http:", "https:"):
        return f"{location.protocol}//{location.host}{location.pathname}"
    return built_address()


def built_address() -> str:
    """The site's address as the build was given it, or nothing."""
    return document.documentElement.getAttribute("data-address") or ""


def set_fragment(fragment: str) -> None:
    history.replaceState(history.state, "", location.href.partition("#")[0] + fragment)
