"""What a table would count after a hand, and the taps that put it on the scorepad."""

import comet
from comet.activities import begin
from comet.engine.cards import COMET, KINGS
from comet.engine.events import Played
from comet.views import plain
from comet.views.protocol import offered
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


def tap(session, *answers):
    """Press buttons, each of which must be on the screen at the time."""
    for answer in answers:
        do, value = (answer, None) if isinstance(answer, str) else answer
        assert (do, value) in [(a["do"], a["value"]) for a in offered(session.view)], answer
        session.act(do, value)
    return session


def opened(saved=None, draft=None, **config):
    session = begin({"activity": "scorepad", **config})
    for do, text in (("restore", saved), ("restore-draft", draft)):
        if text is not None:
            session.act(do, text)
    return session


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


def status(session):
    return next(every(session.view, "status"))


def refusal(session):
    return next(every(session.view, "refusal"))["text"]


def every(part, kind):
    """The blocks of this kind in a view, those inside groups too."""
    for block in part.get("blocks", ()):
        if block["kind"] == kind:
            yield block
        yield from every(block, kind)


def shown(session):
    return "\n".join(plain.lines(session.view["blocks"]))
