"""Slow work, done in turn on one thread so that the window keeps answering."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")


class Jobs:
    def __init__(self) -> None:
        self._pending: deque[tuple[Future[Any], Callable[[Any], None]]] = deque()

    @cached_property
    def _worker(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(max_workers=1)

    def start(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """`then` runs in the main loop, with a call that returns or raises what `work` did."""
        self._pending.append((self._worker.submit(work), then))

    def deliver(self) -> None:
        while self._pending and self._pending[0][0].done():
            future, then = self._pending.popleft()
            then(future.result)

    def wait(self) -> None:
        for future, _ in self._pending:
            future.exception()
