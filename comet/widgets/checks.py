"""The checks in the book's notebooks, which must not stop a reader who has changed an example."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from IPython.core.getipython import get_ipython

from comet.widgets.base import SITE_BUILD

STRICT: Final = "COMET_STRICT"  # nbval and `make refresh` set this for the kernels that they start
CHECK_FAILED: Final = "This check is for the book's own example, so it does not fit your change."


def in_a_readers_notebook() -> bool:
    """False in a plain program, and in the kernels that test, refresh or build the book."""
    strict = os.environ.get(STRICT) or os.environ.get(SITE_BUILD)
    return hasattr(get_ipython(), "kernel") and not strict


@contextmanager
def check() -> Iterator[None]:
    """Wraps the asserts on an example: `with check(): assert game.winner == 0`.

    In a reader's notebook, a failure prints one line and Run All goes on. Anywhere else it raises.
    """
    try:
        yield
    except Exception:
        if not in_a_readers_notebook():
            raise
        print(CHECK_FAILED)
