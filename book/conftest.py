"""How nbval runs the notebooks."""

import socket_files

socket_files.use_for_kernels()


def pytest_collectstart(collector):
    """Compare each table's text, not its HTML, so that a change of markup rewrites no notebook."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
