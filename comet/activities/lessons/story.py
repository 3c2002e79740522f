"""How a position came about, in a sentence or two."""

from collections.abc import Sequence
from itertools import groupby

from comet.engine.cards import COMET, KINGS, Card
from comet.engine.events import Played
from comet.engine.game import Game
from comet.engine.text.words import listed, named
from comet.views.narration import Narrator


def so_far(game: Game, narrator: Narrator) -> str:
    """The cards that have gone and the latest sequence. At the end, all that the scores need."""
    if game.winner is not None:
        won = f"{narrator.subject(game.winner)} won the hand."
        earned = _who_earned(game.sequences, narrator)
        return f"{won} In this hand, {earned}." if earned else won
    if not game.sequences:
        return ""
    *earlier, latest = game.sequences
    told = _who_played(latest, narrator)
    if gone := [named(play.card) for plays in earlier for play in plays]:
        cards, were = listed(gone), "were" if gone[1:] else "was"
        return f"{cards[0].upper()}{cards[1:]} {were} played earlier. {told}"
    return told


def _who_earned(played: Sequence[Sequence[Played]], narrator: Narrator) -> str:
    paying = {COMET, *KINGS} if narrator.variant.king_bonus else {COMET}
    plays = [play for sequence in played for play in sequence]
    parts = []
    for seat in range(len(narrator.names)):
        if cards := [named(p.card) for p in plays if p.seat == seat and p.card in paying]:
            parts.append(f"{narrator.name(seat)} played {listed(cards)}")
    return ", and ".join(parts)


def _who_played(plays: Sequence[Played], narrator: Narrator) -> str:
    turns = [
        (seat, [play.card for play in turn]) for seat, turn in groupby(plays, lambda p: p.seat)
    ]
    (leader, (led, *added)), *later = turns
    words = f"{narrator.subject(leader)} led {named(led)}"
    if added:
        words += f" and then played {_cards_in_a_row(added)}"
    for seat, cards in later:
        words += f". {narrator.subject(seat)} played {_cards_in_a_row(cards)}"
    return f"{words}."


def _cards_in_a_row(cards: Sequence[Card]) -> str:
    if len(cards) > 2 and COMET not in cards:
        return f"every card from {named(cards[0])} to {named(cards[-1])}"
    return listed([named(card) for card in cards])
