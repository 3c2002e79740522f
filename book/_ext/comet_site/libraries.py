"""The scripts by other people that a page fetches only when it needs them."""

from comet_site import npm
from comet_site.files import Files

QR_CODE = npm.Package(
    "lean-qr",
    "2.7.4",
    "tlMPFfqhAAZN7+j/djRSvl/2+AYT2+7RRuyq8bvcbV8gMiENiscquQ9WTfCSyeEdxsVaEB+tU7e9nFZC63BFnQ==",
)


def scripts() -> Files:
    """By their addresses in the release's folder. Without npm, Share shows only the link."""
    try:
        return {"comet/lean-qr.js": QR_CODE.read("index.mjs")["index.mjs"]}
    except npm.Unavailable:
        return {}
