"""Running one observation over many seeded deals, in batches, on any number of cores."""

from __future__ import annotations

import os
import random
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final

from comet.engine.dealing import MAX_SEED_BITS
from comet.errors import CometError
from comet.strategy.estimates import Sums

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Deals from the chance it is given, and returns what it saw: name -> (amount, out of).
Observer = Callable[[random.Random], Mapping[str, tuple[int, int]]]
Progress = Callable[[int, int], object]

MAX_WORKERS: Final = 61  # the most that Windows allows
_IN_FLIGHT: Final = 128  # batches; waiting for the oldest keeps memory flat


def run_batch(observe: Observer, seed: int, deals: range) -> dict[str, Sums]:
    """Each deal has chance of its own, so it does not matter which batch it falls in."""
    found: dict[str, Sums] = defaultdict(Sums)
    for deal in deals:
        for name, seen in observe(random.Random(abs(seed) + (deal << MAX_SEED_BITS))).items():
            found[name].add(*seen)
    return dict(found)


def run(
    observe: Observer,
    seed: int,
    deals: int,
    batch: int,
    executor: Executor | None,
    progress: Progress | None = None,
) -> dict[str, Sums]:
    """Add up every deal's observations. With no executor, the work is done in this process."""
    batches = (range(start, min(start + batch, deals)) for start in range(0, deals, batch))
    if executor is None:
        parts: Iterator[dict[str, Sums]] = (run_batch(observe, seed, part) for part in batches)
    else:
        parts = _farm_out(executor, observe, seed, batches)
    found: dict[str, Sums] = defaultdict(Sums)
    for done, part in enumerate(parts, start=1):
        for name, sums in part.items():
            found[name] += sums
        if progress:
            progress(min(done * batch, deals), deals)
    return dict(found)


def _farm_out(
    executor: Executor, observe: Observer, seed: int, batches: Iterator[range]
) -> Iterator[dict[str, Sums]]:
    waiting: deque[Future[dict[str, Sums]]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(run_batch, observe, seed, batch))
            if len(waiting) == _IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), MAX_WORKERS)
    return 1 if sys.platform == "emscripten" else min(os.cpu_count() or 1, MAX_WORKERS)


@contextmanager
def processes(workers: int) -> Iterator[Executor | None]:
    """A pool of processes, or None where one worker is enough."""
    if workers == 1:
        yield None
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers)
    try:
        yield pool
    except BrokenProcessPool as error:
        raise CometError(
            "A worker process stopped. In a script, put the call under "
            '`if __name__ == "__main__":`, or pass workers=1.'
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
