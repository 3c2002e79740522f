"""Starts JupyterLite's kernel, without the two things that this site does not have."""

import builtins
from typing import NoReturn

import pyodide_kernel
from pyodide_kernel.interpreter import Interpreter


def _no_input(prompt: object = "") -> NoReturn:
    raise OSError("input() does not work in the browser. Write the value in the cell instead.")


# The kernel would ask its service worker for the reader's answer, and set that before every cell.
Interpreter.input = property(lambda shell: _no_input, lambda shell, ask: None)
builtins.input = _no_input
pyodide_kernel.ipython_shell.Completer.use_jedi = False  # jedi would be 5 MB more to download
