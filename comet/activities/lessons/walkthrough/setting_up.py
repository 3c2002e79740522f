"""Before the first lead: the reader removes cards from the pack, and watches the deal."""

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
from comet.views.blocks import action
from comet.views.felt import felt
from comet.views.narration import Narrator
from comet.views.pack import pack

EIGHTS: Final = frozenset(parse_cards("8C 8D 8H 8S"))
ONE_CARD_MS, ONE_ROUND_MS = 500, 200


@dataclass(frozen=True, eq=False)
class Packing(Frame):
    """The whole pack, before any card is removed."""


@dataclass(frozen=True, eq=False)
class Dealing(Frame):
    """The deal, card by card."""


def up_to(first_lead: Frame, narrator: Narrator) -> list[Frame]:
    """The pack, the deal, and the first lead with the reason for who makes it."""
    game = first_lead.game
    first = (game.dealer + 1) % game.players
    deal = (
        f"{narrator.does(game.dealer, 'deal')} one card at a time, face down. "
        f"{narrator.is_next(first)}, and {narrator.verb(first, 'get')} the first card."
    )
    return [
        Packing(game, _why_these(game), 0, _instruction(game)),
        Dealing(game, deal, 0),
        replace(first_lead, words=narrator.opening(game.dealer)),
    ]


# The pack


def _to_remove(game: Game) -> str:
    if not EIGHTS.issubset(game.removed):
        return listed([named(card) for card in game.removed])
    return listed(["the four 8s", *(named(card) for card in game.removed if card not in EIGHTS)])


def _instruction(game: Game) -> str:
    return f"Remove {_to_remove(game)}. Choose each card in the picture."


def _why_these(game: Game) -> str:
    variant = game.variant
    if variant.own_pack:
        return "These players have chosen which cards to remove."
    whole = "These are the 52 cards of the pack."
    if not variant.may_remove:
        return whole
    return f"{whole} With {game.players} players, you remove {len(game.removed)} of them."


def take_out(state: State, spelling: str) -> State:
    """Removes the card, or puts it back."""
    card = Card(spelling)
    if card not in state.game.removed:
        raise CometError(f"The {card.label} stays in the pack.")
    return replace(state, removed=state.removed ^ {card})


def packing(state: State) -> Scene:
    game, to_go = state.game, len(state.game.removed) - len(state.removed)
    rule, note = rule_for(game.variant, "the-pack"), state.frame.note
    said = state.frame.status
    if not to_go:
        size = len(PACK) - len(game.removed)
        left = f"The pack now has {size} cards. Show everyone the removed cards."
        note = "Press Next to deal."
        said = blocks.status(left, "good", note=note)
    taps: dict[str, Json] = {}
    if len(game.removed) > len(game.variant.always_removed):
        for card in game.variant.may_remove:
            words = f"In this example, the {card.label} stays in the pack."
            taps[card] = {"reply": blocks.status(words, note=note)}
    comet = "The 9♦ stays in the pack. It is a special card, called the Comet."
    taps[COMET] = {"reply": blocks.status(comet, "bad", note=note)}
    taps |= {card: {"action": action("take-out", card)} for card in game.removed}
    stays = blocks.status("That card stays in the pack.", "bad", note=note, rule=rule)
    table = pack("The pack", removed=state.removed, taps=taps, otherwise=stays)
    return Scene(table, said, f"Choose {to_go} more" if to_go else None, waits=bool(to_go))


# The deal


def _cards_dealt_by_step(game: Game) -> list[int]:
    """The first round is dealt card by card, and the others a whole round at a time."""
    rounds = max(map(len, game.dealt))
    return [*range(game.players), *(game.players * n for n in range(1, rounds + 1))]


def deal_on(state: State) -> State:
    return replace(
        state, deal_step=min(state.deal_step + 1, len(_cards_dealt_by_step(state.game)) - 1)
    )


def dealing(state: State) -> Scene:
    game, steps = state.game, _cards_dealt_by_step(state.game)
    table = _part_dealt(game, state.story.names, steps[state.deal_step])
    if state.deal_step == len(steps) - 1:
        said = blocks.status(_shares(game), note="Do not show your cards. Press Next to sort them.")
        return Scene(table, said, None)
    delay = ONE_CARD_MS if state.deal_step <= game.players else ONE_ROUND_MS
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
        return f"The dealer keeps {counted(len(game.spare), 'spare card')} face down."
    if min(sizes) == max(sizes):
        return f"The dealer deals all the cards. Each player gets {sizes[0]}."
    return f"The dealer deals all the cards. Each player gets {min(sizes)} or {max(sizes)}."
