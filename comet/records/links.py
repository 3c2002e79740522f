"""JSON in the part of an address after the "#", which a browser sends to no server."""

import base64
import json
import re
import zlib
from typing import Final
from urllib.parse import unquote

from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading

HAND: Final = "hand"  # the kind of link that holds a hand or a deal
MATCH: Final = "match"  # the kind that holds a scorepad's match
MAX_LINK: Final = 40_000  # characters, which is enough for the largest match that a scorepad holds


def pack(kind: str, data: Json) -> str:
    """What follows the "#": `kind`, such as "hand", and the data."""
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode())
    return f"{kind}={base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def kind_of(link: str) -> str:
    return _parts(link)[0]


def unpack(link: str) -> tuple[str, Json]:
    """The kind and the data of a link, or of its "#" part alone.

    Apps wrap a link, and add to its end: a full stop, a bracket, "?fbclid=...". The compressed
    data marks its own end and has a checksum, so whatever follows it is ignored.
    """
    kind, rest = _parts(link)
    code = re.sub(r"[^\w-]", "", rest, flags=re.ASCII)
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code + "A" * (-len(code) % 4))
        data = unpacker.decompress(packed, reading.MAX_BYTES + 1)
    except zlib.error:
        data = b""
    if not unpacker.eof and len(data) <= reading.MAX_BYTES:
        raise reading.damaged("link", "part of it is missing or changed")
    return kind, reading.read(data, "link")


def _parts(link: str) -> tuple[str, str]:
    if len(link) > MAX_LINK:
        raise CometError(f"The link is too long: the limit is {MAX_LINK:,} characters.")
    kind, _, rest = unquote(link).split("#", 1)[-1].partition("=")
    return kind.lower(), rest
