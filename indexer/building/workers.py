"""Runs tasks here, in a local pool or on a Dask cluster. Tasks hand over their work through the index's folder."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import ExitStack
from pathlib import Path

import loky

from indexer.errors import RedletterError

MEMORY_A_WORKER = 1 << 30
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "BLIS", "RAYON")}
_WORKER_SETTINGS = ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}  # loky would take the JVM's heap for a leak


def default_count() -> int:
    """One for each core, as far as memory allows."""
    cores = int(loky.cpu_count())
    if not hasattr(os, "sysconf"):
        return cores
    return max(1, min(cores, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MEMORY_A_WORKER))


class Workers(ExitStack):
    """Starts no process until some job is large enough to repay that."""

    def __init__(self, count: int | None) -> None:
        super().__init__()
        if count is not None and count < 1:
            raise RedletterError("The number of workers must be at least 1.")
        self.count = count or default_count()
        self._executor: Executor | None = None
        self._failures: tuple[type[BaseException], ...] = (BrokenExecutor,)
        self._queued = 0

    def connect(self, scheduler: str, shared: Path) -> None:
        """Uses a cluster's workers in place of local ones. Each must see the `shared` folder."""
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise RedletterError("--scheduler needs Dask: pip install 'redletter[cluster]'") from None
        try:
            client = self.enter_context(Client(scheduler, timeout=10, set_as_default=False))  # type: ignore[no-untyped-call]
            client.wait_for_workers(1, timeout=60)
        except (OSError, ValueError) as error:
            raise RedletterError(f"Cannot use the Dask cluster at {scheduler}: {error}") from error
        for address, sees in client.run(shared.exists, on_error="ignore").items():
            if not sees:
                raise RedletterError(
                    f"The worker at {address} cannot see {shared}. A cluster needs a shared filesystem."
                )
        self.count = sum(client.nthreads().values())
        self._queued = 1000  # for workers that join later
        self._executor = client.get_executor(pure=False)
        self._failures += (KilledWorker, CancelledError)

    def run[T](
        self,
        tasks: Iterable[Callable[[], T]],
        *,
        large: bool,
        spare: Callable[[], Callable[[], T] | None] = lambda: None,
    ) -> Iterator[T | None]:
        """Yields each task's result as it ends, and None now and then meanwhile.

        While tasks remain, a worker that would be idle runs what `spare` offers.
        """
        if self._executor is None and large and self.count > 1:
            pool = loky.ProcessPoolExecutor(
                self.count, initializer=_follow, initargs=(os.getpid(),), env=_WORKER_SETTINGS
            )
            self.callback(pool.shutdown, kill_workers=True)
            self._executor = pool
        if self._executor is None:
            yield from (task() for task in tasks)
            return
        waiting = deque(tasks)
        running: set[Future[T]] = set()
        spares: set[Future[T]] = set()
        try:
            while waiting or running:
                while waiting and len(running) < self.count + self._queued:
                    running.add(self._executor.submit(waiting.popleft()))
                while len(running) < self.count and running - spares and (task := spare()):
                    spares.add(future := self._executor.submit(task))
                    running.add(future)
                done, running = wait(running, 0.1, FIRST_COMPLETED)
                yield from (future.result() for future in done)
                yield None
        except self._failures as error:
            raise RedletterError(
                "A worker or the scheduler died, perhaps for lack of memory. Run again to resume."
            ) from error


def _follow(parent: int) -> None:
    """Makes a worker leave Ctrl-C to its parent, and end as soon as that does."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
