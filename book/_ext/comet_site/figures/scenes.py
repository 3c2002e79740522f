"""Positions that the engine plays, each turned into a picture of a few labelled piles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal

from comet.activities.lessons.script import follow
from comet.engine.cards import COMET, PACK, Card, Move, by_rank, labels
from comet.engine.dealing import deal
from comet.engine.events import Event, Passed, Payment, Played, Stopped, WentOut
from comet.engine.game import Game
from comet.engine.text.words import counted, doing, listed, named, signed
from comet.views.felt import NAMES

Look = Literal["cards", "needed", "missing", "pass", "backs"]

_FATES: Final = {"removed": "removed", "played": "played before", "spare": "spare"}


@dataclass(frozen=True)
class Pile:
    cards: Sequence[Card]
    who: str  # the first line under it
    what: str = ""  # and the second
    look: Look = "cards"
    score: str = ""
    refused: bool = False
    apart: bool = False  # a line divides it from the pile before
    story: str = ""  # in a play, its part of the words, with places for {who} and {cards}


@dataclass(frozen=True)
class Row:
    piles: Sequence[Pile]
    words: str  # the same, for a reader who cannot see it


@dataclass(frozen=True)
class Pack:
    removed: Sequence[Card]
    table: str  # who plays with it
    wild: Card | None = COMET

    @property
    def words(self) -> str:
        out = listed([card.label for card in self.removed])
        return f"{self.table}: {len(PACK) - len(self.removed)} cards, without the {out}."


Picture = Row | Pack


def play(game: Game, script: str) -> Row:
    """The script, as `follow` reads it. A `try` is shown as a refused move."""
    followed = follow(game, script)
    piles: list[Pile] = []
    since = 0
    for made, move, _ in followed.tries:
        before = game.after(game.moves[:made])
        piles += [*_piles(before.events, since), _refused(before, move)]
        since = len(before.events)
    piles += _piles(game.events, since)
    return Row(piles, " ".join(map(_told, piles)))


def unfinished(game: Game, script: str) -> Row:
    """A `play` that ends with the card that is needed next."""
    row = play(game, script)
    assert game.needed
    needed = Pile([game.needed], "Needed", "next", "needed")
    return Row([*row.piles, needed], f"{row.words} The {game.needed.label} is needed.")


def holding(game: Game, seat: int, script: str) -> Row:
    """A `play` that begins with one player's hand."""
    hand = Pile(game.hands[seat], NAMES[seat], "has")
    row = play(game, script)
    first, *others = row.piles
    words = f"{NAMES[seat]} has {labels(hand.cards)}. {row.words}"
    return Row([hand, replace(first, apart=True), *others], words)


def leads(game: Game) -> Row:
    """The leader's hand, divided into what may be led and what may not."""
    assert game.turn is not None and game.needed is None
    name, hand = NAMES[game.turn], sorted(game.hands[game.turn], key=by_rank)
    allowed = [card for card in hand if card in game.legal_moves()]
    barred = [card for card in hand if card not in allowed]
    piles = [Pile(allowed, f"{name} may lead", "" if barred else "any of these")]
    if barred:
        piles.append(Pile(barred, "but not these", refused=True))
    choice = listed([named(card) for card in allowed], "or")
    return Row(piles, f"{name} has {labels(hand)}, and may lead {choice}.")


def scored(game: Game, last_card: str) -> Row:
    """Each player's cards and score, once the first seat wins with this card."""
    game.play(last_card)
    assert game.winner == 0
    piles = [Pile([Card(last_card)], NAMES[0], "wins")]
    words = [f"{NAMES[0]} wins with {named(Card(last_card))}."]
    for name, hand in zip(NAMES[1:], game.hands[1:], strict=False):
        piles.append(Pile(hand, name, f"{len(hand)} left"))
        words.append(f"{name} has {labels(hand)} left.")
    piles = [replace(pile, score=signed(n)) for pile, n in zip(piles, game.scores, strict=True)]
    words.append(f"Scores: {', '.join(f'{pile.who} {pile.score}' for pile in piles)}.")
    return Row(piles, " ".join(words))


def dealt(variant: str, players: int, house_rules: str = "") -> Row:
    """Every hand face down, from the dealer's left."""
    game = deal(variant, players, seed=1, house_rules=house_rules)
    roles = {game.turn: " leads", game.dealer: " deals"}
    piles = [
        Pile((), NAMES[seat] + roles.get(seat, ""), counted(len(hand), "card"), "backs")
        for seat, hand in enumerate(game.hands)
    ]
    if game.spare:
        piles.append(Pile((), "Spare", counted(len(game.spare), "card"), "backs", apart=True))
    shares = "; ".join(f"{pile.who}: {pile.what}" for pile in piles)
    return Row(piles, f"{game.variant.title} for {players} players. {shares}.")


def relabelled(row: Row, *names: str) -> Row:
    """With a name under each pile, in place of its player and what they do."""
    piles = [replace(pile, who=name, what="") for pile, name in zip(row.piles, names, strict=True)]
    return replace(row, piles=piles)


def _told(pile: Pile) -> str:
    score = f" ({pile.score})" if pile.score else ""
    return f"{pile.story.format(who=pile.who, cards=labels(pile.cards))}{score}."


def _refused(game: Game, move: Move) -> Pile:
    assert game.turn is not None
    story = f"{{who}} cannot {doing(move, leading=game.needed is None)}"
    pile = Pile((), NAMES[game.turn], "cannot", "pass", refused=True, story=story)
    return replace(pile, cards=[move], look="cards") if isinstance(move, Card) else pile


def _piles(events: Sequence[Event], since: int) -> list[Pile]:
    piles: list[Pile] = []
    for place in range(since, len(events)):
        before = events[place - 1] if place else None
        match event := events[place]:
            case Played() if piles and _continues(event, before):
                piles[-1] = replace(piles[-1], cards=[*piles[-1].cards, event.card])
            case Played():
                piles.append(replace(_played(event), apart=isinstance(before, Stopped)))
            case Passed() if not isinstance(
                before, Played
            ):  # a pass after one's own card is not shown
                has_no = f"no {event.needed.label}"
                piles.append(Pile((), NAMES[event.seat], has_no, "pass", story="{who} passes"))
            case Stopped(needed=Card() as needed):
                while piles and piles[-1].look == "pass":
                    piles.pop()
                fate = _FATES[event.cause]
                story = f"The {{cards}} was {fate}, so everyone passes"
                piles.append(Pile([needed], fate.capitalize(), "all pass", "missing", story=story))
            case Payment():
                piles[-1] = replace(piles[-1], score=signed(_bonus(events, place)))
            case WentOut():
                story = f"{piles[-1].story} and wins"
                piles[-1] = replace(piles[-1], what="wins", story=story)
                break
    return piles


def _continues(play: Played, before: Event | None) -> bool:
    """Whether it joins the same player's last card. The Comet always has a pile to itself."""
    return isinstance(before, Played) and COMET not in (play.card, before.card)


def _played(play: Played) -> Pile:
    if play.needed and play.card is COMET:
        what = f"for {play.needed.label}"
        return Pile([COMET], NAMES[play.seat], what, story=f"{{who}} plays the Comet {what}")
    what = "leads" if play.needed is None else "plays"
    return Pile([play.card], NAMES[play.seat], what, story=f"{{who}} {what} {{cards}}")


def _bonus(events: Sequence[Event], place: int) -> int:
    """The payments for one card, up to the one at this place."""
    event = events[place]
    return event.amount + _bonus(events, place - 1) if isinstance(event, Payment) else 0
