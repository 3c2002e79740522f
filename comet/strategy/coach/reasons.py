"""Why a move is good, in a card player's words. Every claim follows from one seat's view."""

from collections.abc import Iterator, Sequence

from comet.engine.cards import ACE, COMET, KING, Card, Move, parse_move
from comet.engine.seat import SeatView
from comet.engine.words import counted, listed
from comet.errors import CometError
from comet.strategy.bits import BIT, CARD, as_bits
from comet.strategy.coach.outlook import Outlook, live_cards, outlook
from comet.strategy.foresight import after_comet, comet_wins_lead, leads_next
from comet.strategy.sampling import played_last


def check_turn(view: SeatView) -> None:
    if not isinstance(view, SeatView):
        raise CometError(f"Give one seat's view, game.view(seat), not a {type(view).__name__}.")
    if view.turn is None:
        raise CometError("The hand is over, so there is no move to choose.")
    if not view.legal_moves:
        raise CometError(f"It is the turn of seat {view.turn}, so seat {view.seat} has no move.")


def legal_move(view: SeatView, text: str) -> Move:
    check_turn(view)
    move = parse_move(text)
    if move not in view.legal_moves:
        name = f"The {move.label}" if isinstance(move, Card) else "A pass"
        raise CometError(f"{name} is not a legal move here.")
    return move


def explain(view: SeatView, move: str) -> str:
    """The move as an instruction, with what there is to be said for it."""
    move, needed = legal_move(view, move), view.needed
    if len(view.legal_moves) == 1:
        return _forced(view, move)
    if not isinstance(move, Card):
        return f"Pass, and keep the Comet: {_for_keeping(view)}."
    if move is COMET:
        return f"{'Play' if needed else 'Lead'} the Comet: {_for_comet(view)}."
    if needed:
        return f"Play the {move.label}, and keep the Comet: {_for_needed(view, move)}."
    first, *more = [*_for_lead(view, outlook(view, move))] or ["of your leads, it looks the best"]
    also = f" Also, {more[0].removesuffix(' too')}." if more else ""
    return f"Lead the {move.label}: {first}.{also}"


def why_better(view: SeatView, better: str, worse: str) -> str:
    """What speaks for one legal move against another. It does not check which is better."""
    better, worse = legal_move(view, better), legal_move(view, worse)
    if better == worse:
        raise CometError("Give two different moves to compare.")
    if better is COMET:
        return f"{'Play' if view.needed else 'Lead'} the Comet now: {_for_comet(view)}."
    if not isinstance(better, Card):
        return f"Keep the Comet for now: {_for_keeping(view)}."
    if view.needed:
        return f"Play the {better.label} first: {_for_needed(view, better)}."
    assert isinstance(worse, Card)
    if worse is COMET:
        cost = "spends it" if view.variant.comet_keeps_lead else "gives the lead away"
        return (
            f"Leading the Comet {cost} and sheds no other card. "
            f"Lead the {better.label}, and you can still play the Comet afterwards."
        )
    return _between_leads(view, outlook(view, better), outlook(view, worse))


def _forced(view: SeatView, move: Move) -> str:
    needed = view.needed
    if not isinstance(move, Card):
        assert needed is not None
        if needed in view.unseen:
            return f"Pass: you do not hold the {needed.label}."
        fate = "was removed from the pack" if needed in view.removed else "has been played already"
        return f"Pass: the {needed.label} {fate}."
    if needed:
        return f"Play the {move.label}: it is the needed card, so you cannot pass."
    if len(view.hand) == 1:
        return f"Lead the {'Comet' if move is COMET else move.label}: it is your last card."
    aside = ", and the Comet does not count" if COMET in view.hand else ""
    if view.variant.lead_lowest:
        return f"Lead the {move.label}: you must lead your lowest card{aside}."
    return f"Lead the {move.label}: the Comet may be led only as your last card."


def _for_lead(view: SeatView, lead: Outlook) -> Iterator[str]:
    if lead.goes_out and len(lead.run) == len(view.hand):
        yield "your cards make one run, so you go out"
        return
    if lead.lead_only:
        yield f"only a lead can shed it, as {_why_lead_only(lead.card)}"
    if len(lead.run) > 1:
        yield f"you hold the {_listed(lead.run[1:])} too"
    if lead.leads_again:
        yield _lead_comes_back(view, lead)
    elif len(lead.own) > len(lead.run):
        yield f"the sequence should come back to your {lead.own[len(lead.run)].label}"
    elif lead.theirs <= 2:
        few = counted(lead.theirs, "card")
        yield f"{_rivals(view)} can add only {few} before the sequence ends"
    if lead.below in view.unseen and not lead.left_behind:
        yield f"whoever holds the {lead.below.label} cannot shed it in this sequence"


def _between_leads(view: SeatView, good: Outlook, bad: Outlook) -> str:
    this, that = good.card.label, bad.card.label
    if good.goes_out and len(good.run) == len(view.hand):
        return f"From the {this} your cards make one run, so you go out at once."
    if good.card in bad.left_behind:
        return (
            f"Leading the {that} strands your {this} below it. "
            f"Start from the {this}, and one sequence can take both."
        )
    if bad.card in good.left_behind:
        spared = bad.theirs - good.theirs
        if spared:
            return (
                f"A sequence from the {that} lets {_rivals(view)} shed {counted(spared, 'card')} "
                f"on the way up to your {this}. Starting at the {this} leaves them holding "
                f"{'it' if spared == 1 else 'those'}."
            )
        return f"Starting at the {this} keeps your {that} back, for a later sequence to end on."
    if not good.below and bad.below in view.unseen:
        only = "Only a lead" if good.lead_only else "Unless the Comet helps, only a lead"
        return (
            f"{only} can shed the {this}, as {_why_lead_only(good.card)}. "
            f"The {that} can still follow someone else's {bad.below.label}."
        )
    if good.leads_again and not bad.leads_again:
        return (
            f"With the {this}, {_lead_comes_back(view, good)}. "
            f"The sequence from the {that} ends with someone else's {bad.last.label}."
        )
    if bad.left_behind and not good.left_behind:
        return (
            f"Leading the {that} strands your {_listed(bad.left_behind)} below it. "
            f"The {this} strands none of your cards."
        )
    if bad.leads_again and not good.leads_again:
        return (
            f"The sequence from the {that} ends with your own card, so it can wait until you "
            f"need to be sure of the lead. Use this lead to be rid of the {this}."
        )
    if len(good.own) > len(bad.own):
        return (
            f"The sequence from the {this} takes {len(good.own)} of your cards. "
            f"The one from the {that} takes only {len(bad.own)}."
        )
    if good.theirs < bad.theirs:
        return (
            f"The sequence from the {that} lets {_rivals(view)} shed "
            f"{counted(bad.theirs, 'card')}. "
            f"The one from the {this} lets them shed {good.theirs or 'none'}."
        )
    return (
        f"No simple rule separates the {this} from the {that}. "
        "The difference shows only as the rest of the hand is played out."
    )


def _for_comet(view: SeatView) -> str:
    variant, needed = view.variant, view.needed
    if len(view.hand) == 1:
        return "it is your last card, so you go out"
    pay = f"{variant.comet_bonus} {variant.unit}s"
    earns = f"it collects {pay} from each other player"
    if not variant.paid_by_players:
        earns = f"it earns {pay}"
    if needed and needed not in view.hand:
        hand, live = as_bits(view.hand), live_cards(view)
        follows = CARD.get(after_comet(variant, BIT[needed])) if needed.above else None
        if needed in view.unseen and (variant.comet_ends_sequence or needed.rank == KING):
            return f"{earns}, and leaves someone stuck with the {needed.label}"
        if not variant.comet_ends_sequence and follows in view.hand:
            return f"{earns}, and lets you go on with your {follows.label}"
        if comet_wins_lead(variant, BIT[needed], hand, live) and not _lead_is_coming(view):
            return f"{earns}, and the next lead becomes yours"
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    if fewest <= 3:
        few = counted(fewest, "card")
        return f"{earns}. Someone has only {few} left, so you could be caught with it"
    if needed and needed in view.unseen:
        return f"{earns}, and leaves someone stuck with the {needed.label}"
    if needed and needed in view.hand:
        return f"{earns}, and ends the sequence while you keep the {needed.label} for later"
    return f"{earns}, and you cannot be caught with it later"


def _for_keeping(view: SeatView) -> str:
    variant, needed = view.variant, view.needed
    assert needed is not None
    wins = comet_wins_lead(variant, BIT[needed], as_bits(view.hand), live_cards(view))
    if len(view.hand) == 1:
        return "it would put you out now, but waiting may earn more"
    if _lead_is_coming(view):
        if wins:
            return "the next lead is coming to you without it"
        return "the next lead is coming to you, and the Comet would give it away"
    if needed in view.unseen and (own := outlook(view, needed).own):
        if variant.comet_ends_sequence:
            return f"it would end a sequence that is on its way to your {own[0].label}"
        return f"the sequence will reach your {own[0].label} without it"
    if wins:
        return "it would win the lead now, but it may do more for you later in the hand"
    if variant.comet_ends_sequence:
        return "it would only hand the lead to the player on your left, and it pays as much later"
    return "it would not win you the lead here, and it earns as much later"


def _for_needed(view: SeatView, card: Card) -> str:
    if len(view.hand) == 2:
        return "the Comet is then your last card, and you go out with it"
    return f"the Comet would leave the {card.label} in your hand, and you can still play it after"


def _lead_is_coming(view: SeatView) -> bool:
    assert view.needed is not None
    last = played_last(view) == view.seat
    return leads_next(BIT[view.needed], as_bits(view.hand), live_cards(view), last)


def _lead_comes_back(view: SeatView, lead: Outlook) -> str:
    end = "at once" if lead.last is lead.card else f"with your {lead.last.label}"
    sure = COMET not in view.unseen or (lead.last.rank == KING and not lead.theirs)
    return (
        f"the sequence ends {end}, so you lead again{'' if sure else ' unless the Comet cuts in'}"
    )


def _why_lead_only(card: Card) -> str:
    if card.rank == ACE:
        return "nothing comes before an Ace"
    below = CARD[BIT[card] >> 1]
    return "the 9♦ is the Comet" if below is COMET else f"the {below.label} is gone"


def _listed(cards: Sequence[Card]) -> str:
    return listed([card.label for card in cards])


def _rivals(view: SeatView) -> str:
    return "the others" if len(view.hand_sizes) > 2 else "your opponent"
