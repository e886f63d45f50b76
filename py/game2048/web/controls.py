"""Buttons, choices and figures, for panels and for the coach."""

from collections.abc import Callable, Mapping

from js import Element

from ..text import Translator
from .dom import Listeners, icon, make
from .tasks import Action

MOST_ACROSS = 4


class Controls(Listeners):
    """Makes controls, and holds their listeners until they are cleared together."""

    def __init__(self, words: Translator) -> None:
        super().__init__()
        self.words = words
        self.say = words.say

    def button(
        self, key: str, action: Action, classes: str = "", symbol: str = "", **details: object
    ) -> Element:
        """A button with the message `key`. The class `icon` makes that only its tooltip."""
        text = self.say(key, **details)
        if "icon" in classes:
            button = make("button", classes, icon(symbol), aria_label=text, title=text)
        else:
            button = make("button", classes, *([icon(symbol)] if symbol else []), text)
        self.on(button, "click", lambda _: action())
        return button

    def door(self, picture: Element, title: str, about: str, action: Action, name: str) -> Element:
        """A wide button with a picture and a second line. `name` is its id."""
        words = make("span", "", make("strong", "", title), " ", make("small", "", about))
        button = make("button", "door", picture, words, id=name)
        self.on(button, "click", lambda _: action())
        return button

    def choice(
        self,
        key: str,
        labels: Mapping[str, Element | str],
        chosen: str,
        choose: Callable[[str], object],
        name: str = "",
    ) -> Element:
        """A row of radio buttons. `labels` gives the text for each value.

        Rows with one `name`, which is `key` unless it is given, hold one choice between them.
        """
        name = name or key
        group = make("div", "choices")
        group.style.setProperty("--across", str(min(len(labels), MOST_ACROSS)))
        for value, text in labels.items():
            radio = make("input", type="radio", name=name, value=value, checked=value == chosen)
            group.append(make("label", "", radio, text))
        self.on(group, "change", lambda event: choose(event.target.value))
        return make("fieldset", "", make("legend", "", self.say(key)), group)

    def select(
        self, key: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> tuple[Element, Element]:
        """A choice among many: the whole with its caption, and the list itself."""
        items = (make("option", "", text, value=value) for value, text in labels.items())
        field = make("select", "", *items, id=key)
        field.value = chosen
        self.on(field, "change", lambda _: choose(field.value))
        return self.captioned(key, field), field

    def captioned(self, key: str, field: Element, *beside: Element) -> Element:
        label = make("label", "caption", self.say(key), **{"for": field.id})
        return make("div", "stack tight", label, make("div", "field", field, *beside))


def folded(title: str, *parts: Element, is_open: bool = False) -> Element:
    """What few players need, one level down."""
    summary = make("summary", "", title)
    return make("details", "more", summary, make("div", "stack", *parts), open=is_open)


def figures(*pairs: tuple[str, Element | str]) -> Element:
    """A row of captioned numbers."""
    cards = (make("div", "", make("dt", "", name), make("dd", "", value)) for name, value in pairs)
    return make("dl", "figures", *cards)
