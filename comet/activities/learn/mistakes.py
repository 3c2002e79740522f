"""Why an answer to a drill is wrong, and the rule behind that, without naming the right answer."""

from itertools import combinations
from typing import Final

from comet.engine.cards import ACE, COMET, PACK, Card, Move
from comet.engine.events import Payment, Played, Reason, Stopped
from comet.engine.game import Game
from comet.engine.scoring import totals
from comet.engine.text.in_force import cited
from comet.engine.text.rulebook import RULES, Rule, rule_for
from comet.engine.text.words import listed
from comet.engine.variants import Variant
from comet.errors import IllegalMove
from comet.views.narration import REASONS, Narrator

Why = tuple[str, Rule]

_FORGOTTEN: Final[dict[Reason, str]] = {  # likeliest first, each with the topic of its rule
    "comet": "playing-the-comet",
    "king": "the-point-for-a-king",
    "comet-unplayed": "the-unplayed-comet",
    "kings-left": "scoring",
    "out": "scoring",
    "cards-left": "scoring",
}


def illegal(game: Game, move: Move, refusal: IllegalMove) -> Why:
    """The engine's own refusal, unless that would say which card to play."""
    variant, needed, rule = game.variant, game.needed, cited(game.variant, refusal.rule)
    if not isinstance(move, Card):
        return "You hold the needed card, so you cannot pass." if needed else str(refusal), rule
    if move is COMET:
        return "The Comet replaces only a card that you lack." if needed else str(refusal), rule
    if needed is None:
        words = f"In {variant.title} you lead your lowest card, not the {move.label}."
        aces = any(card.rank == ACE for card in game.hands[0])
        return words + " Think which rank is lowest." * aces, rule
    way = "stays in one suit" if move.suit != needed.suit else "climbs one rank at a time"
    return f"The {move.label} does not follow: a sequence {way}.", rule


def not_the_leader(end: Game, seat: int, narrator: Narrator) -> Why:
    """`end` stands at the lead in question."""
    variant, events = end.variant, end.events
    not_next = f"Going clockwise, {narrator.name(seat)} {narrator.verb(seat, 'are')} not next after"
    if not events or not isinstance(stop := events[-1], Stopped):
        if seat == end.dealer:
            return "The dealer does not lead first.", RULES["the-deal"]
        return f"{not_next} the dealer.", RULES["the-deal"]
    plays = [event for event in events if isinstance(event, Played)]
    plays = plays[max(place for place, play in enumerate(plays) if play.needed is None) :]
    comet = next((play.seat for play in plays if play.card is COMET), None)
    after = rule_for(variant, "after-the-comet")
    if stop.cause == "comet":
        if seat == comet:
            return f"In {variant.title} the Comet gives the lead away.", after
        return f"{not_next} the Comet's player.", after
    rule = RULES["stops" if stop.needed else "kings"]
    if stop.cause == "king" and plays[-1].card is COMET:
        rule = after = RULES["the-comet-as-a-king"]
    if comet is not None and seat == (comet + 1) % end.players:
        return f"In {variant.title}, sitting next to the Comet's player wins no lead.", after
    if own := [play.card for play in plays if play.seat == seat]:
        rule = after if own[-1] is COMET else rule
        played = f"{narrator.does(seat, 'play')} the {own[-1].label}"
        return f"{played}, but the sequence does not end there.", rule
    suit = [card for card in end.hands[seat] if card.suit == plays[0].card.suit]
    if stop.cause == "king" and suit and suit[0].rank == ACE:
        return f"The {suit[0].label} does not follow a King.", RULES["card-order"]
    return f"{narrator.does(seat, 'play')} no card in this sequence, so cannot win the lead.", rule


def not_the_score(game: Game, seat: int, answer: int) -> Why:
    variant, score = game.variant, game.scores[seat]
    topics = _FORGOTTEN.copy()
    if variant.paid_by_players:  # then the rule on what follows the Comet has its payment
        topics["comet"] = "after-the-comet"
    paid = [event for event in game.events if isinstance(event, Payment)]
    items = {r: totals((p for p in paid if p.reason == r), game.players)[seat] for r in topics}
    earned = [reason for reason, amount in items.items() if amount]
    for size in (1, 2):
        fits = [
            c
            for c in combinations(earned, size)
            if answer == score - sum(map(items.__getitem__, c))
        ]
        if len(fits) == 1:
            words = f"That has nothing for {listed([REASONS[r] for r in fits[0]], 'or')}."
            return words, rule_for(variant, topics[fits[0][0]])
        if fits:  # there is no telling which was forgotten
            words = f"Something is left out. Count {listed([REASONS[r] for r in earned])}."
            return words, rule_for(variant, "scoring")
    if items["comet"] > 0 and answer == score - items["comet"] + variant.comet_bonus:
        words = "The Comet collects from every other player, not just one."
        return words, rule_for(variant, topics["comet"])
    if answer * score >= 0 and abs(answer) < abs(score):
        return "Something is not fully counted.", rule_for(variant, "scoring")
    words, topic = _overcounted(game, seat, answer)
    return words, rule_for(variant, topic)


def _overcounted(game: Game, seat: int, answer: int) -> tuple[str, str]:
    variant, holders = game.variant, [n for n, hand in enumerate(game.hands) if COMET in hand]
    if variant.paid_by_players:
        return "Every card left is paid for alike, to whoever goes out, with no bonus.", "scoring"
    topic = "the-unplayed-comet" if holders and seat != game.winner else "scoring"
    if answer < 0:
        return f"In {variant.title}, nothing is ever taken off a score.", topic
    if seat in holders:
        return "An unplayed Comet earns its holder nothing.", topic
    if seat != game.winner:
        return "Cards left, Kings included, count only for whoever goes out.", topic
    if holders:
        return "An unplayed Comet is not worth as much as a played one.", "the-unplayed-comet"
    return "The Comet was played, so it earns only for its player.", "playing-the-comet"


def not_the_pack(variant: Variant, players: int, cards: tuple[Card, ...]) -> Why:
    left, rule = len(PACK) - len(cards), rule_for(variant, "the-pack")
    if stays := [c for c in cards if c not in variant.always_removed + variant.may_remove]:
        return f"In {variant.title} the {stays[0].label} stays in the pack.", rule
    if variant.may_remove and left % players:
        return f"That leaves {left} cards, which {players} players cannot share evenly.", rule
    if len(cards) > len(variant.removed(players)):
        return "That takes out more cards than it needs to.", rule
    return f"That leaves in a card that {variant.title} always takes out.", rule
