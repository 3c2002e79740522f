"""Lets kernels listen on socket files, in the build and in the tests.

By default Jupyter picks five free ports, releases them, and then starts the kernel. If another
kernel or a server takes one in that second, the kernel dies. Neither myst-nb nor nbval has a
setting for the transport, so this changes what their kernel managers start with.
"""

import atexit
import os
import tempfile
from functools import cache
from itertools import count
from typing import Any

from jupyter_client.manager import KernelManager

LONGEST_FOLDER = 60  # bytes. A socket's whole path may have only 103 on macOS, and 107 on Linux.


@cache
def use_for_kernels() -> None:
    if os.name != "posix":  # Jupyter has no such transport on Windows
        return
    is_short = len(os.fsencode(tempfile.gettempdir())) <= LONGEST_FOLDER
    folder = tempfile.TemporaryDirectory(prefix="comet-", dir=None if is_short else "/tmp")
    atexit.register(folder.cleanup)
    numbers, with_ports = count(), KernelManager.__init__

    def with_files(manager: KernelManager, *arguments: Any, **options: Any) -> None:
        address = f"{folder.name}/{next(numbers)}"
        with_ports(manager, *arguments, transport="ipc", ip=address, **options)

    KernelManager.__init__ = with_files  # type: ignore[assignment]
