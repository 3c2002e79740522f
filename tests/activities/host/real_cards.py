"""What a table would count after a hand, and the taps that put it on the scorepad."""

import comet
from comet.engine.cards import COMET, KINGS
from comet.engine.events import Played
from tests.activities.tabs import Tab, tap
from tests.support import DATA, play_randomly

SAMPLE = (DATA / "stored" / "scorepad-1.json").read_text(encoding="utf-8")


def finished(variant, players, seed, house_rules=()):
    game = comet.deal(variant, players, seed, dealer=seed % players, house_rules=house_rules)
    return play_randomly(game, seed)


def taps(game):
    """The answers to the form for this hand, as pairs of an action and its value."""
    yield "dealer", game.dealer
    yield "out", game.winner
    plays = [event for event in game.events if isinstance(event, Played)]
    for seat, hand in enumerate(game.hands):
        if hand:
            yield "cards", [seat, len(hand)]
    if game.variant.king_bonus:
        yield from (("kings-played", [play.seat, 1]) for play in plays if play.card in KINGS)
    if game.variant.king_left_bonus:
        for seat, hand in enumerate(game.hands):
            yield from [("kings-left", [seat, 1])] * len(KINGS.intersection(hand))
    player = next((play.seat for play in plays if play.card is COMET), None)
    holder = next((seat for seat, hand in enumerate(game.hands) if COMET in hand), None)
    if holder is not None and game.variant.comet_unplayed_bonus:
        yield "comet-kept", holder
    else:
        yield "comet-played", player


def opened(saved=None, **config):
    """A scorepad in a browser of its own."""
    return Tab("scorepad", {"scorepad": saved} if saved else {}, **config)


def started(variant="points", names=("Ann", "Bo", "Cy", "Dot")):
    session = tap(opened(), ("variant", variant), ("players", len(names)))
    for seat, name in enumerate(names):
        session.act(f"name-{seat}", name)
    return tap(session, "start")


def score(session, game):
    return tap(session, "add", *taps(game), "save")


def join(session, name, neighbour):
    tap(session, "join", ("neighbour", neighbour)).act("newcomer", name)
    return tap(session, "seat")
