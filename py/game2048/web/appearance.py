"""Theme, language and controls, as the settings, the link and the browser decide them."""

from contextlib import suppress

from js import document, getComputedStyle, matchMedia, navigator

from ..errors import InputError
from ..formats.look import Look
from ..saves.settings import Settings
from ..text import Translator, choose_language
from .host import Host, wait_for_part
from .tasks import Action, Runner, Task

DARK = "(prefers-color-scheme: dark)"


class Appearance:
    """Sets the language of `words`, and calls `redraw` when that or the link's look changes."""

    def __init__(self, settings: Settings, words: Translator, host: Host, redraw: Action) -> None:
        self._settings = settings
        self._words = words
        self._host = host
        self._redraw = redraw
        self._runner = Runner()
        self._shown_language = ""
        self.look = Look()  # from the link, which outranks the settings

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.apply()
            self._redraw()

    def apply(self) -> None:
        root = document.documentElement
        theme = self.look.theme or self._settings["theme"]
        if theme == "system":
            theme = "dark" if matchMedia(DARK).matches else "light"
        root.setAttribute("data-theme", theme)
        root.setAttribute("data-controls", self.look.controls or "all")
        for name in ("arrows", "instructions"):
            root.setAttribute(f"data-{name}", self._settings[name])
        paper = getComputedStyle(root).getPropertyValue("--paper")
        document.querySelector("meta[name=theme-color]").setAttribute("content", paper)
        wishes = [self.look.lang or self._settings["language"], *navigator.languages]
        self._runner.run(self._speak(choose_language(wishes)))

    def _speak(self, language: str) -> Task[None]:
        """Change to a language once its catalogue is here. Failing that, the page keeps its own."""
        with suppress(InputError):
            if language != self._shown_language:
                yield from wait_for_part(self._host, f"text-{language}")
                is_change = language != self._words.language
                self._words.language = self._shown_language = language
                document.documentElement.lang = language
                self._translate()
                if is_change:
                    self._redraw()

    def _translate(self) -> None:
        """Fill in `data-text` as text, `data-name` as a name, and `data-label` as tooltip too."""
        say = self._words.say
        for node in document.querySelectorAll("[data-text], [data-label], [data-name]"):
            if key := node.getAttribute("data-text"):
                node.textContent = say(key)
            elif key := node.getAttribute("data-name"):
                node.setAttribute("aria-label", say(key))
            elif key := node.getAttribute("data-label"):
                node.title = say(key)
                node.setAttribute("aria-label", node.title)
