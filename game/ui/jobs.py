"""Slow work on threads, so that the window keeps answering.

concurrent.futures would do, but importing it stalls the first job for a frame or two.
"""

import sys
from collections import deque
from collections.abc import Callable
from threading import Thread
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class _Job(Thread, Generic[T]):
    def __init__(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        super().__init__()
        self.then = then
        self._work = work
        self._error: Exception | None = None

    def run(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:
            self._error = error

    def outcome(self) -> T:
        if self._error:
            raise self._error
        return self._result


class Jobs:
    def __init__(self) -> None:
        self._pending: deque[_Job[Any]] = deque()

    def start(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """`then` runs in the main loop, with a call that returns or raises what `work` did."""
        sys.setswitchinterval(0.0005)  # each blit lets the job in, by default for 5 ms
        self._pending.append(_Job(work, then))
        self._pending[-1].start()

    def deliver(self) -> None:
        """In the order in which the jobs were started."""
        while self._pending and not self._pending[0].is_alive():
            job = self._pending.popleft()
            job.then(job.outcome)

    def wait(self) -> None:
        for job in self._pending:
            job.join()
