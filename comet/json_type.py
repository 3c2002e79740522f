"""The type of a JSON object: a record, a config, an action or a view."""

from typing import Any

Json = dict[str, Any]
