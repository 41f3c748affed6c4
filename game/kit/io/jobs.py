"""Slow work off the main thread, so that the window keeps answering."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")
THREADS = 2


class Jobs:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS)
        self._pending: deque[tuple[Future[Any], Callable[[Any], None]]] = deque()

    def start(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """`then` runs in the main loop, with a call that returns or raises what `work` did."""
        self._pending.append((self._pool.submit(work), then))

    def deliver(self) -> None:
        """In the order in which the jobs were started."""
        while self._pending and self._pending[0][0].done():
            job, then = self._pending.popleft()
            then(job.result)

    def wait(self) -> None:
        wait([job for job, _ in self._pending])
