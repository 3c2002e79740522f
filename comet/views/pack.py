"""The pack as four rows with their gaps."""

from collections.abc import Iterable, Mapping

from comet.engine.cards import PACK, Card, in_order, parse_cards
from comet.engine.seat import SeatView
from comet.json_type import Json


def pack(
    label: str,
    *,
    removed: Iterable[str] = (),
    played: Iterable[str] = (),
    held: Iterable[str] = (),
    needed: str | None = None,
    marked: Iterable[str] = (),
    taps: Mapping[str, Json] | None = None,
    otherwise: Json | None = None,
) -> Json:
    """All 52 cards. Removed ones leave a gap, played ones are struck out, and held ones stand out.

    The `needed` card and `marked` ones are ringed. With `taps`, the cards are buttons, each with
    the action or reply that it gives, or else the reply `otherwise`.
    """
    return {
        "kind": "pack",
        "label": label,
        "removed": in_order(parse_cards(removed)),
        "played": in_order(parse_cards(played)),
        "held": in_order(parse_cards(held)),
        "needed": needed and Card(needed),
        "marked": in_order(parse_cards(marked)),
        "taps": None if taps is None else dict(taps),
        "otherwise": otherwise,
    }


def known_to(view: SeatView) -> Json:
    """The pack as one seat knows it. Other hands and a spare hand look alike."""
    accounted_for = {*view.hand, *view.unseen, *view.removed}
    played = [card for card in PACK if card not in accounted_for]
    return pack("The pack", removed=view.removed, played=played, held=view.hand, needed=view.needed)
