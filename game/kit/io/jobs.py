"""Slow work off the main thread, so that the window keeps answering."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from subprocess import Popen

T = TypeVar("T")
THREADS = 2


class Jobs:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS)
        self._pending: deque[tuple[Future[Any], Callable[[Any], None]]] = deque()
        self._watched: dict[Popen[bytes], Callable[[], None]] = {}

    def start(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """`then` runs in the main loop, with a call that returns or raises what `work` did."""
        self._pending.append((self._pool.submit(work), then))

    def watch(self, process: "Popen[bytes]", on_failure: Callable[[], None]) -> None:
        """`on_failure` runs in the main loop if the process fails. Nothing ever waits for it."""
        self._watched[process] = on_failure

    def deliver(self) -> None:
        """Hand over what has finished. Jobs come in the order in which they were started."""
        for process in list(self._watched):
            if process.poll() is not None:
                on_failure = self._watched.pop(process)
                if process.returncode != 0:
                    on_failure()
        while self._pending and self._pending[0][0].done():
            job, then = self._pending.popleft()
            then(job.result)

    def wait(self) -> None:
        wait([job for job, _ in self._pending])
