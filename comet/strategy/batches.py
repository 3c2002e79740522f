"""Running one observation over many seeded deals, in batches, on any number of cores."""

from __future__ import annotations

import os
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Final

from comet.engine.dealing import MAX_SEED_BITS
from comet.errors import CometError
from comet.strategy.estimates import Sums
from comet.strategy.own_bots import BotError

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Plays one deal with the given generator, and returns its measurements: key -> (amount, out of).
Observer = Callable[[random.Random], Mapping[Any, tuple[int, int]]]
Progress = Callable[[int, int], object]

MAX_WORKERS: Final = 61  # the most that Windows allows
USUAL_WORKERS: Final = 4  # a container sees all its host's cores, but may get only a few
_BATCHES_AT_ONCE: Final = 256  # limits the memory that a long run uses


def run_batch(observe: Observer, seed: int, deals: range) -> dict[Any, Sums]:
    """Each deal has its own random generator, so its result does not depend on its batch."""
    found: dict[Any, Sums] = defaultdict(Sums)
    for deal in deals:
        try:
            observed = observe(random.Random(abs(seed) + (deal << MAX_SEED_BITS)))
        except BotError as error:
            error.args = (f"Deal {deal + 1} of seed {seed}: {error}",)
            raise
        for key, seen in observed.items():
            found[key].add(*seen)
    return dict(found)


def run(
    observe: Observer,
    seed: int,
    deals: int,
    batch: int,
    executor: Executor | None,
    progress: Progress | None = None,
) -> dict[Any, Sums]:
    """Add up every deal's observations. With no executor, the work is done in this process."""
    batches = (range(start, min(start + batch, deals)) for start in range(0, deals, batch))
    work, each = partial(run_batch, observe, seed), executor.map if executor else map
    found: dict[Any, Sums] = defaultdict(Sums)
    while some := list(islice(batches, _BATCHES_AT_ONCE)):
        for done, part in zip(some, each(work, some), strict=True):
            for key, sums in part.items():
                found[key] += sums
            if progress:
                progress(done.stop, deals)
    return dict(found)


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
