"""Lets a task wait for something that a listener will hear."""

from ..tasks import Action, Task, Wait


class Wakeup:
    def __init__(self) -> None:
        self._waiting: list[Action] = []

    def wait(self) -> Task[None]:
        yield Wait(until=self._waiting.append)

    def wake(self) -> None:
        waiting = self._waiting
        self._waiting = []
        for resume in waiting:
            resume()
