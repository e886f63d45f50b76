"""Small helpers over the DOM. Text only ever enters the page as text, never as markup."""

from collections.abc import Callable

from js import Element, Event, EventTarget, document
from pyodide.ffi import JsProxy, create_proxy, to_js

SVG = "http://www.w3.org/2000/svg"
SVG_TAGS = ("svg", "use", "path", "rect", "circle")

Handler = Callable[[Event], object]


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def is_framed() -> bool:
    """Whether the page is in an iframe, as js/first-paint.js found."""
    return document.documentElement.hasAttribute("data-framed")


def first_language() -> str:
    """The language that js/first-paint.js chose, whose catalogue the page starts with."""
    return str(document.documentElement.getAttribute("data-language"))


def is_minimal() -> bool:
    """Whether the link asked for `controls=minimal`."""
    return document.documentElement.getAttribute("data-controls") == "minimal"


def make(tag: str, classes: str = "", *children: Element | str, **attributes: object) -> Element:
    """An element, as in `make("p", "note", "Hi", role="status")`. False omits an attribute."""
    node = document.createElementNS(SVG, tag) if tag in SVG_TAGS else document.createElement(tag)
    if classes:
        node.setAttribute("class", classes)
    for name, value in attributes.items():
        if value is not False:
            node.setAttribute(name.replace("_", "-"), "" if value is True else str(value))
    if children:
        node.append(*children)
    return node


def icon(name: str) -> Element:
    return make("svg", "", make("use", href=f"#i-{name}"), aria_hidden="true")


def set_icon(button: Element, name: str) -> None:
    button.querySelector("use").setAttribute("href", f"#i-{name}")


def set_flag(node: Element, name: str, is_set: bool) -> None:
    """Set an ARIA state, which is spelled "true" or "false"."""
    node.setAttribute(name, str(is_set).lower())


def options(**values: object) -> JsProxy:
    """A plain JavaScript object."""
    return to_js(values)


def focus(node: Element) -> None:
    """Move the focus within the game, without taking it from a host page or scrolling one."""
    if document.hasFocus():
        node.focus(options(preventScroll=True, focusVisible=False))


def focus_board() -> None:
    focus(by_id("game"))


class Listeners:
    """Event listeners with one lifetime. Each holds a proxy, which leaks until it is destroyed."""

    def __init__(self) -> None:
        self._added: list[tuple[EventTarget, str, JsProxy, bool]] = []

    def on(self, target: EventTarget, kind: str, handler: Handler, capture: bool = False) -> None:
        proxy = create_proxy(handler)
        target.addEventListener(kind, proxy, capture)
        self._added.append((target, kind, proxy, capture))

    def clear(self) -> None:
        while self._added:
            target, kind, proxy, capture = self._added.pop()
            target.removeEventListener(kind, proxy, capture)
            proxy.destroy()


class Text:
    """An element's text, written only when it changes.

    It holds the element and not its text node, which a browser replaces when it translates.
    """

    def __init__(self, element: Element) -> None:
        self._element = element
        self._shown: str | None = None

    def show(self, text: str) -> None:
        if text != self._shown:
            self._element.textContent = self._shown = text
