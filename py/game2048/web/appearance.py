"""The theme and the language, as the settings and the browser decide them."""

from js import Date, document, getComputedStyle, matchMedia, navigator

from ..saves.settings import Settings
from ..text import Translator, choose_language
from .dom import options

DARK = "(prefers-color-scheme: dark)"


class Appearance:
    def __init__(self, words: Translator) -> None:
        self._words = words
        self._shown_language = ""
        self.link_language: str | None = None  # from `lang=`, which outranks the setting

    def apply(self, settings: Settings) -> None:
        root = document.documentElement
        theme = settings["theme"]
        if theme == "system":
            theme = "dark" if matchMedia(DARK).matches else "light"
        root.setAttribute("data-theme", theme)
        root.setAttribute("data-arrows", settings["arrows"])
        paper = getComputedStyle(root).getPropertyValue("--paper")
        document.querySelector("meta[name=theme-color]").setAttribute("content", paper)
        wishes = [self.link_language or settings["language"], *navigator.languages]
        if (language := choose_language(wishes)) != self._shown_language:
            root.lang = self._words.language = self._shown_language = language
            self._translate()

    def date(self, seconds: int, style: str = "medium") -> str:
        return Date.new(seconds * 1000).toLocaleDateString(
            self._words.language, options(dateStyle=style)
        )

    def _translate(self) -> None:
        """`data-text` is an element's text, `data-name` its name, `data-label` name and tooltip."""
        for node in document.querySelectorAll("[data-text], [data-label], [data-name]"):
            if key := node.getAttribute("data-text"):
                node.textContent = self._words.say(key)
            elif key := node.getAttribute("data-name"):
                node.setAttribute("aria-label", self._words.say(key))
            elif key := node.getAttribute("data-label"):
                node.title = self._words.say(key)
                node.setAttribute("aria-label", node.title)
