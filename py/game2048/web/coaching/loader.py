"""Fetches the network's weights once, for whoever asked last."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ...board import Board
from ...coach.network import Network, is_in_range
from ...coach.weights import Weights, read_weights
from ...errors import InputError
from ..app import App
from ..downloads import download
from ..tasks import Runner

DOWNLOAD_SHARE = 0.8  # of the progress bar; the rest is unpacking


class Request(NamedTuple):
    done: Callable[[Network], object]
    progress: Callable[[str, float], object]
    failed: Callable[[str], object]


class Loader:
    def __init__(self, app: App) -> None:
        self._app = app
        self._network: Network | None = None
        self._request: Request | None = None
        self._is_loading = self._has_failed = False

    def load(
        self,
        done: Callable[[Network], object],
        progress: Callable[[str, float], object],
        failed: Callable[[str], object],
    ) -> None:
        if self._network:
            done(self._network)
            return
        self._request = Request(done, progress, failed)
        if not self._is_loading:
            self._is_loading = True
            self._report(0)
            download(
                self._app.host,
                "weights",
                self._unpack,
                self._fail,
                lambda share: self._report(share * DOWNLOAD_SHARE),
                fresh=self._has_failed,
            )

    def load_for(
        self, board: Board, done: Callable[[Network | None], object], give_up: Callable[[], object]
    ) -> None:
        """For the first screen. A board that the network cannot judge needs no download."""
        toast = self._app.toast

        def arrive(network: Network | None) -> None:
            toast.clear_passing()
            done(network)

        def fail(text: str) -> None:
            give_up()
            toast.show(text)

        if is_in_range(board, self._app.session.game.rules):
            self.load(arrive, lambda text, _: toast.show(text), fail)
        else:
            arrive(None)

    def forget(self) -> None:
        """Drop the request. A download carries on, ready for the next one."""
        if self._request:
            self._request = None
            self._app.toast.clear_passing()

    def _report(self, share: float) -> None:
        if self._request:
            self._request.progress(self._app.say("coach_loading", share=share), share)

    def _unpack(self, data: bytes) -> None:
        def refuse(error: InputError) -> None:
            self._fail(error.message(self._app.words))

        def progress(share: float) -> None:
            self._report(DOWNLOAD_SHARE + share * (1 - DOWNLOAD_SHARE))

        runner = Runner()
        runner.later(0, lambda: runner.run(read_weights(data), self._finish, progress, refuse))

    def _finish(self, weights: Weights) -> None:
        self._network = Network(weights)
        self._app.host.keepOffline("weights")
        request, self._request = self._request, None
        if request:
            request.done(self._network)

    def _fail(self, cause: str) -> None:
        self._is_loading, self._has_failed = False, True
        request, self._request = self._request, None
        if request:
            request.failed(self._app.say("coach_failed", cause=cause))


@cache
def loader_for(app: App) -> Loader:
    return Loader(app)
