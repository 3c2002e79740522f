"""For tests that give an error's message word for word."""

import pytest

from comet import CometError


def error_of(call, *arguments, **options):
    with pytest.raises(CometError) as raised:
        call(*arguments, **options)
    return str(raised.value)
