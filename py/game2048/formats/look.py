"""A link's parameters that are not about the game. They last as long as their tab or frame."""

from __future__ import annotations

from typing import NamedTuple

CHOICES = {"theme": ("light", "dark"), "controls": ("minimal",)}


class Look(NamedTuple):
    lang: str | None = None
    theme: str | None = None
    controls: str | None = None

    @property
    def given(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}

    @property
    def fragment(self) -> str:
        pairs = "&".join(f"{name}={value}" for name, value in self.given.items())
        return pairs and f"#{pairs}"

    def over(self, earlier: Look) -> Look:
        return earlier._replace(**self.given)
