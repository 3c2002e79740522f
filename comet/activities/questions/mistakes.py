"""Finds the mistake behind a wrong answer: its topic, the rule, and a reason in words.

Each function takes a position under any house rules. The reason does not give the right answer,
because in a lesson the reader tries again. `score_mistakes` does the same for scores.
"""

from collections.abc import Sequence

from comet.activities.questions.question import Result, wrong
from comet.engine.cards import ACE, COMET, KINGS, PACK, Card, Move
from comet.engine.events import Played, Stopped
from comet.engine.game import Game
from comet.engine.text.in_force import cited
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.variants import Variant
from comet.errors import CometError
from comet.views.narration import Narrator

# Moves


def wrong_move(game: Game, move: Move) -> Result:
    """For a pass, or a card in the player's own hand, that the rules do not allow."""
    refusal = game.refusal(move)
    if refusal is None or game.turn is None:
        raise CometError(f"{move} is not a mistake there.")
    rule, last = cited(game.variant, refusal.rule), game.last_play
    if game.needed is None or last is None:
        return _wrong_lead(game, move, str(refusal), rule)
    if move is COMET:
        words = "You may play the Comet only when you do not have the needed card."
        return wrong("comet-held", words, rule)
    if isinstance(move, Card):
        return _wrong_card(game, move, game.needed, last, rule)
    words = "You have the needed card, so you cannot pass."
    return wrong(overlooked_topic(game), words, rule, "needed")


def overlooked_topic(game: Game) -> str:
    """For a player who has the needed card, and acts as if they did not."""
    last = game.last_play
    if last and last.card is COMET:
        return "after-comet"
    return "run" if last and last.seat == game.turn else "needed"


def _wrong_card(game: Game, card: Card, needed: Card, last: Played, rule: Rule) -> Result:
    cannot = f"You cannot play the {card.label} here."
    if card.suit != needed.suit:
        if last.card is COMET and last.needed:
            cannot += f" The Comet counts as the {last.needed.label}."
        return wrong("suit", f"{cannot} All the cards of a sequence have the same suit.", rule)
    if last.card is COMET and card in (last.needed, COMET.above):
        words = f"{cannot} The Comet counts as the card that it replaced."
        return wrong("after-comet", words, rule_for(game.variant, "after-the-comet"), "rank")
    if card.rank == ACE or (card in KINGS and last.card.rank == ACE):
        return wrong("ace", f"{cannot} The Ace is the lowest card.", rule, "rank")
    if card is _first_card_after_gap(game, needed):
        return wrong("gap", f"{cannot} A sequence cannot jump over a missing card.", rule, "rank")
    return wrong("rank", f"{cannot} A sequence goes up one card at a time.", rule)


def _first_card_after_gap(game: Game, needed: Card) -> Card | None:
    """None unless the player can tell that nobody has the needed card."""
    live = set(game.view(game.turn or 0).live) - {COMET}
    card: Card | None = needed
    while card and card not in live:
        card = card.above
    return None if card is needed else card


def _wrong_lead(game: Game, move: Move, refusal: str, rule: Rule) -> Result:
    if not isinstance(move, Card):
        return wrong("lead", refusal, rule)
    if move is COMET:
        return wrong("comet-lead", refusal, rule)
    view = game.view(game.turn or 0)
    lowest = next(card for card in view.legal_moves if isinstance(card, Card) and card is not COMET)
    has_to_change_suit = view.barred_suit not in (None, lowest.suit)
    if has_to_change_suit and move.suit == view.barred_suit:
        return wrong("new-suit", refusal, rule)
    among = " in a new suit" if has_to_change_suit else ""
    words = f"You must lead your lowest card{among}. You have a lower card than the {move.label}."
    lower = [card for card in view.hand if card.rank < move.rank and card is not COMET]
    if all(card.rank == ACE for card in lower):  # so the lead would be right if Aces were high
        return wrong("ace", f"{words} The Ace is the lowest card.", rule, "lead")
    return wrong("lead", words, rule)


def topic_of_playing_the_comet(game: Game) -> str:
    """The topic that says whether the Comet is allowed in this position."""
    if game.needed is None:
        return "comet-lead"
    return "comet-held" if game.needed in game.hands[game.turn or 0] else "comet-lacking"


def poor_move_topic(move: Move, best: Sequence[Move], *, leading: bool) -> str:
    """For a move that is allowed, but is not among the best."""
    if move is not COMET and COMET not in best:
        return "best-lead"
    return "comet-as-lead" if leading else "comet-timing"


# Who leads


def wrong_leader(game: Game, seat: int, narrator: Narrator) -> Result:
    """`game` stands at a lead, which is not this seat's."""
    variant, last = game.variant, game.last_play
    is_not_next = f"{narrator.does(seat, 'are')} not the next player."
    if last is None:
        words = f"Go clockwise from the dealer. {is_not_next}"
        if seat == game.dealer:
            words = "The dealer does not lead first."
        return wrong("first-lead", words, rule_for(variant, "the-deal"))
    if last.card is COMET and variant.comet_ends_sequence:
        words = f"Go clockwise from the player who played the Comet. {is_not_next}"
        if variant.comet_keeps_lead:
            words = "With your house rules, the next player does not lead after the Comet."
        elif seat == last.seat:
            words = "The player who plays the Comet does not lead next."
        return wrong("after-comet", words, rule_for(variant, "after-the-comet"), "leader")
    comet = next((play for play in game.last_sequence if play.card is COMET), None)
    if comet and seat == (comet.seat + 1) % game.players:
        topic, rule = "after-comet", rule_for(variant, "after-the-comet")
        words = "The sequence goes on after the Comet."
        if comet is last and comet.needed:
            topic, rule = topic_of_ending(game, topic), rule_of_ending(game)
            words = f"The Comet counts as the {comet.needed.label}."
        return wrong(topic, f"{_did_not_play_last(game, seat, narrator)} {words}", rule, "leader")
    words = _did_not_play_last(game, seat, narrator)
    return wrong(topic_of_ending(game, "leader"), words, rule_of_ending(game), "leader")


def _did_not_play_last(game: Game, seat: int, narrator: Narrator) -> str:
    if played := [play.card for play in game.last_sequence if play.seat == seat]:
        card = "Comet" if played[-1] is COMET else played[-1].label
        return f"The sequence does not end with {narrator.whose(seat)} {card}."
    if (ace := ace_after_king(game)) and ace in game.hands[seat]:
        return f"The {ace.label} does not come after a King."
    return f"{narrator.does(seat, 'play')} no card in this sequence."


def topic_of_ending(game: Game, for_a_stop: str) -> str:
    """The topic of the way in which the last sequence ended."""
    last, ending = game.last_play, game.events[-1]
    at_a_king = isinstance(ending, Stopped) and ending.cause == "king"
    if last and last.card is COMET:
        return "comet-as-king" if at_a_king else "after-comet"
    return "king" if at_a_king else for_a_stop


def rule_of_ending(game: Game) -> Rule:
    rules = {
        "comet-as-king": "the-comet-as-a-king",
        "after-comet": "after-the-comet",
        "king": "kings",
        "gone": "stops",
    }
    return rule_for(game.variant, rules[topic_of_ending(game, "gone")])


def ace_after_king(game: Game) -> Card | None:
    """If the last card was a King, the Ace of its suit."""
    last = game.last_play
    if last is None or last.card not in KINGS:
        return None
    return Card(f"A{last.card.suit}")


# The pack


def wrong_pack(variant: Variant, players: int, removed: Sequence[Card]) -> Result:
    return wrong("pack", _pack_fault(variant, players, removed), rule_for(variant, "the-pack"))


def _pack_fault(variant: Variant, players: int, removed: Sequence[Card]) -> str:
    allowed = set(PACK) - {COMET} if variant.own_pack else variant.always_removed
    left = len(PACK) - len(removed)
    if stays := [card for card in removed if card not in (*allowed, *variant.may_remove)]:
        return f"The {stays[0].label} stays in the pack."
    if variant.may_remove and left % players:
        return f"Then the pack has {left} cards, and {players} players cannot share them equally."
    if kept := [card for card in variant.always_removed if card not in removed]:
        return f"You must always remove the {kept[0].label}."
    return "You do not need to remove so many cards."
