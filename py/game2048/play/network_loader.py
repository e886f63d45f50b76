"""Fetches and unpacks the network's weights once, for whoever asked last."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ..coach.network import Network
from ..coach.weights import Weights, read_weights
from ..errors import InputError
from .tasks import Runner, Timers

DOWNLOAD_SHARE = 0.8  # of the progress bar; the rest is unpacking


class WeightsFile(Protocol):
    def download(
        self,
        done: Callable[[bytes], object],
        failed: Callable[[InputError], object],
        progress: Callable[[float], object],
        fresh: bool,
    ) -> None: ...

    def keep_offline(self, data: bytes) -> None: ...


class Request(NamedTuple):
    done: Callable[[Network], object]
    failed: Callable[[InputError], object]
    progress: Callable[[float], object]


class NetworkLoader:
    def __init__(self, file: WeightsFile, timers: Timers) -> None:
        self._file, self._runner = file, Runner(timers)
        self._network: Network | None = None
        self._request: Request | None = None
        self._share: float | None = None  # how far loading has come, while it is under way
        self._has_failed = False

    def load(self, request: Request) -> None:
        if self._network:
            request.done(self._network)
            return
        self._request, is_under_way = request, self._share is not None
        self._report(self._share or 0.0)
        if not is_under_way:
            self._file.download(
                done=self._unpack,
                failed=self._fail,
                progress=lambda share: self._report(share * DOWNLOAD_SHARE),
                fresh=self._has_failed,  # a damaged copy may be in the browser's cache
            )

    def forget(self) -> None:
        """Drop the request. A download carries on, ready for the next one."""
        self._request = None

    def _report(self, share: float) -> None:
        self._share = share
        if self._request:
            self._request.progress(share)

    def _unpack(self, data: bytes) -> None:
        def progress(share: float) -> None:
            self._report(DOWNLOAD_SHARE + share * (1 - DOWNLOAD_SHARE))

        def finish(weights: Weights) -> None:
            self._file.keep_offline(data)
            self._finish(weights)

        steps = read_weights(data)
        self._runner.later(0, lambda: self._runner.run(steps, finish, progress, self._fail))

    def _finish(self, weights: Weights) -> None:
        self._network = Network(weights)
        if request := self._end():
            request.done(self._network)

    def _fail(self, error: InputError) -> None:
        self._has_failed = True
        if request := self._end():
            request.failed(error.as_cause_of("coach_failed"))

    def _end(self) -> Request | None:
        request, self._request, self._share = self._request, None, None
        return request
