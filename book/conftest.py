"""How nbval runs the notebooks."""

import pytest
import socket_files

from comet.widgets.checks import STRICT

socket_files.use_for_kernels()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    """nbval starts each kernel here. Other tests start a reader's kernel, which is not strict."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(STRICT, "1")
        return (yield)


def pytest_collectstart(collector):
    """Compare each table's text, not its HTML, so that a change of markup rewrites no notebook."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
