"""Before the first lead: the reader takes the cards out of the pack, and watches the deal."""

import random
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.lessons.frames import Frame
from comet.activities.lessons.walkthrough.state import Scene, State
from comet.engine.cards import COMET, PACK, Card, parse_cards
from comet.engine.dealing import shuffled
from comet.engine.game import Game
from comet.engine.text.rulebook import rule_for
from comet.engine.text.words import counted, listed, named
from comet.errors import CometError
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import felt
from comet.views.narration import Narrator
from comet.views.pack import pack

EIGHTS: Final = frozenset(parse_cards("8C 8D 8H 8S"))
ONE_CARD_MS, ONE_ROUND_MS = 500, 200


@dataclass(frozen=True, eq=False)
class Packing(Frame):
    """The whole pack, with cards to take out."""


@dataclass(frozen=True, eq=False)
class Dealing(Frame):
    """The cards going round."""


def before(game: Game, narrator: Narrator) -> list[Frame]:
    first = (game.dealer + 1) % game.players
    deal = (
        f"{narrator.does(game.dealer, 'deal')} clockwise, one card at a time and face down, "
        f"starting with {narrator.name(first)} on the dealer's left."
    )
    return [Packing(game, _why_these(game), 0, _instruction(game)), Dealing(game, deal, 0)]


# The pack


def _to_remove(game: Game) -> str:
    if not EIGHTS.issubset(game.removed):
        return listed([named(card) for card in game.removed])
    return listed(["the four 8s", *(named(card) for card in game.removed if card not in EIGHTS)])


def _instruction(game: Game) -> str:
    return f"Take out {_to_remove(game)}."


def _why_these(game: Game) -> str:
    variant = game.variant
    if variant.own_pack:
        return "This table has agreed on its own pack."
    if not variant.may_remove:
        return f"In {variant.title} the same cards come out, however many play."
    always = listed([named(card) for card in variant.always_removed])
    extra = len(game.removed) - len(variant.always_removed)
    even = f"With {game.players} players, {extra or 'no'} more must go to make the hands equal."
    return f"In {variant.title} {always} always comes out. {even}"


def take_out(state: State, spelling: str) -> State:
    """Or put it back."""
    card = Card(spelling)
    if card not in state.game.removed:
        raise CometError(f"The {card.label} stays in the pack.")
    return replace(state, taken=state.taken ^ {card})


def packing(state: State) -> Scene:
    game, to_go = state.game, len(state.game.removed) - len(state.taken)
    rule, note = rule_for(game.variant, "the-pack"), state.frame.note
    said = state.frame.status
    if not to_go:
        left = f"That leaves {len(PACK) - len(game.removed)} cards. Show everyone what is out."
        note = "Now shuffle, and deal."
        said = blocks.status(left, "good", note=note)
    allowed = blocks.status("The rules allow that one too, in place of an 8.", note=note)
    taps: dict[str, Json] = {}
    if len(game.removed) > len(game.variant.always_removed):
        taps = {card: {"reply": allowed} for card in game.variant.may_remove}
    taps[COMET] = {"reply": blocks.status("The 9♦ stays in: it is the Comet.", "bad", note=note)}
    taps |= {card: {"action": action("take-out", card)} for card in game.removed}
    stays = blocks.status("That card stays in the pack.", "bad", note=note, rule=rule)
    table = pack("The pack", removed=state.taken, taps=taps, otherwise=stays)
    deal = button("Deal", action("go-on"), primary=True)
    return Scene(table, said, f"{to_go} to go" if to_go else deal)


# The deal


def _beats(game: Game) -> list[int]:
    """How many cards have gone round at each: one by one for a round, then a round at a time."""
    rounds = max(map(len, game.dealt))
    return [*range(game.players), *(game.players * n for n in range(1, rounds + 1))]


def deal_on(state: State) -> State:
    return replace(state, beat=min(state.beat + 1, len(_beats(state.game)) - 1))


def dealing(state: State) -> Scene:
    game, beats = state.game, _beats(state.game)
    table = _part_dealt(game, state.story.names, beats[state.beat])
    if state.beat == len(beats) - 1:
        said = blocks.status(_shares(game), note="Keep your cards hidden, and sort them.")
        return Scene(table, said, button("Sort", action("go-on"), primary=True))
    delay = ONE_CARD_MS if state.beat <= game.players else ONE_ROUND_MS
    return Scene(table, state.frame.status, None, auto={"action": action("deal"), "delay": delay})


def _part_dealt(game: Game, names: list[str], cards: int) -> Json:
    """A game keeps its hands sorted, so the order of the reader's cards is made up."""
    table = felt(game.view(0), names, conceal=True)
    for number, seat in enumerate(table["seats"]):
        first = (number - game.dealer - 1) % game.players
        seat["count"] = min(len(range(first, cards, game.players)), seat["dealt"])
    own = table["seats"][0]
    own["cards"] = shuffled(own["cards"], random.Random(0))[: own["count"]]
    return table | {"dealing": True}


def _shares(game: Game) -> str:
    sizes = [len(hand) for hand in game.dealt]
    if game.spare:
        return f"The {counted(len(game.spare), 'card')} left over make the spare hand."
    if min(sizes) == max(sizes):
        return f"Every card is dealt: {sizes[0]} each."
    return f"Every card is dealt: {min(sizes)} or {max(sizes)} each. Uneven hands are fine."
