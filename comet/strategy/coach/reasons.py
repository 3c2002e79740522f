"""Why a move is good, in a card player's words.

What a reason says holds in every deal that fits the view, unless it names the exception.
"""

from collections.abc import Iterator, Sequence

from comet.engine.cards import COMET, SUITS, Card, Move, parse_move
from comet.engine.seat import SeatView
from comet.engine.text.wording import earnings
from comet.engine.text.words import counted, listed, named
from comet.errors import CometError
from comet.strategy.bits import CARD
from comet.strategy.coach.outlook import BELOW, Outlook
from comet.strategy.moments import after_comet, moment_of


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
        assert needed is not None
        return f"Pass, and keep the Comet: {_for_keeping(view, Outlook(view, needed))}."
    if move is COMET:
        return f"{'Play' if needed else 'Lead'} the Comet: {_for_comet(view)}."
    if needed:
        return f"Play the {move.label}, and keep the Comet: {_for_needed(view, move)}."
    first, *more = [*_for_lead(view, Outlook(view, move))] or ["of your leads, it looks the best"]
    return f"Lead the {move.label}: {first}." + (f" Also, {more[0]}." if more else "")


def why_better(view: SeatView, better: str, worse: str) -> str:
    """What speaks for one legal move against another. It does not check which is better."""
    better, worse = legal_move(view, better), legal_move(view, worse)
    if better == worse:
        raise CometError("Give two different moves to compare.")
    if view.needed or better is COMET:
        return explain(view, better)
    assert isinstance(better, Card) and isinstance(worse, Card)
    if worse is COMET:
        cost = "spends it" if view.variant.comet_keeps_lead else "gives the lead away"
        return (
            f"Leading the Comet {cost} and sheds no other card. "
            f"Lead the {better.label}, and you can still play the Comet afterwards."
        )
    return _between_leads(view, Outlook(view, better), Outlook(view, worse))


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
        return f"Lead {named(move)}: it is your last card."
    aside = ", and the Comet does not count" if COMET in view.hand else ""
    if view.barred_suit and move.suit != view.barred_suit:
        which = "lowest" if view.variant.lead_lowest else "only"
        suit = SUITS[view.barred_suit]
        return f"Lead the {move.label}: you must lead your {which} card outside {suit}{aside}."
    if view.variant.lead_lowest:
        return f"Lead the {move.label}: you must lead your lowest card{aside}."
    return f"Lead the {move.label}: the Comet may be led only as your last card."


def _for_lead(view: SeatView, lead: Outlook) -> Iterator[str]:
    if len(lead.run) == len(view.hand):
        yield "your cards make one run, so you go out"
        return
    if lead.lead_only:
        yield f"only a lead can shed it, as {_why_lead_only(lead.card)}"
    if len(lead.run) > 1:
        yield f"you follow it with your {_listed(lead.run[1:])}"
    if lead.leads_again:
        yield _lead_comes_back(view, lead)
    elif later := lead.own[len(lead.run) :]:
        yield f"the sequence comes back to your {_reaching(view, lead, later[0])}"
    elif len(lead.theirs) <= 2:
        few = counted(len(lead.theirs), "card")
        comet = ", unless the Comet cuts in" if COMET in view.unseen else ""
        yield f"{_rivals(view)} can add only {few} before the sequence ends{comet}"
    if lead.below and lead.below in view.unseen and not lead.left_behind:
        yield f"whoever holds the {lead.below.label} cannot shed it in this sequence"


def _between_leads(view: SeatView, good: Outlook, bad: Outlook) -> str:
    this, that, unless = good.card.label, bad.card.label, _unless(view, good.needs, bad.needs)
    if len(good.run) == len(view.hand):
        return explain(view, good.card)
    if good.card in bad.left_behind:
        return (
            f"Leading the {that} strands your {this} below it. "
            f"From the {this}, one sequence also takes your {_reaching(view, good, bad.card)}."
        )
    if bad.card in good.left_behind:
        if spared := len(bad.theirs) - len(good.theirs):
            return (
                f"A sequence from the {that} lets {_rivals(view)} shed {counted(spared, 'card')} "
                f"on the way up to your {_reaching(view, bad, good.card)}."
            )
        return f"Starting at the {this} keeps your {that} back for a later sequence."
    if not good.below and bad.below and bad.below in view.unseen:
        only = "Only a lead" if good.lead_only else "Unless the Comet helps, only a lead"
        return (
            f"{only} can shed the {this}, as {_why_lead_only(good.card)}. "
            f"The {that} may still follow the {bad.below.label}."
        )
    if good.leads_again and not bad.leads_again:
        return (
            f"The top card of the {that}'s sequence, the {bad.last.label}, is not yours. "
            f"With the {this}, {_lead_comes_back(view, good)}."
        )
    if bad.left_behind and not good.left_behind:
        return (
            f"Leading the {that} strands your {_listed(bad.left_behind)} below it. "
            f"The {this} strands none of your cards."
        )
    if bad.leads_again and not good.leads_again:
        return f"Shed the {this} now, and save the {that}: with it, {_lead_comes_back(view, bad)}."
    if len(good.own) > len(bad.own):
        return (
            f"The sequence from the {this} takes {len(good.own)} of your cards, "
            f"and the one from the {that} only {len(bad.own)}{unless}."
        )
    if len(good.theirs) < len(bad.theirs):
        many, few = counted(len(bad.theirs), "card"), len(good.theirs) or "none"
        return (
            f"The sequence from the {that} lets {_rivals(view)} shed {many}, "
            f"and the one from the {this} lets them shed {few}{unless}."
        )
    return (
        f"No simple rule separates the {this} from the {that}. "
        "The difference shows only as the rest of the hand is played out."
    )


def _for_comet(view: SeatView) -> str:
    variant, needed = view.variant, view.needed
    if len(view.hand) == 1:
        return "it is your last card, so you go out"
    earns = f"it earns {earnings(variant, variant.comet_bonus)}"
    if not variant.comet_bonus:
        earns = "it sheds a card"
    if needed and needed not in view.hand:
        now, after = moment_of(view), _after_comet(view)
        if _may_be_held(view, needed) and not after:
            return f"{earns}, and {_stranding(view, needed)}"
        if after and after[0] in view.hand and after[0] is not COMET:
            return f"{earns}, and lets you go on with your {after[0].label}"
        if now.comet_wins_lead() and not now.lead_is_coming():
            return f"{earns}, and {_and_then(view, [COMET], after)}"
    if view.fewest <= 3:
        few = counted(view.fewest, "card")
        return f"{earns}. Someone has only {few} left, so you could be caught with it"
    if needed and _may_be_held(view, needed):
        return f"{earns}, and {_stranding(view, needed)}"
    if needed and needed in view.hand:
        return f"{earns}, and ends the sequence while you keep the {needed.label} for later"
    return f"{earns}, and you cannot be caught with it later"


def _for_keeping(view: SeatView, ahead: Outlook) -> str:
    now, after = moment_of(view), _after_comet(view)
    if len(view.hand) == 1:
        return "it would put you out now, but waiting may earn more"
    if now.lead_is_coming():
        if now.comet_wins_lead():
            return f"the next lead is coming to you without it{_unless(view, ahead.needs)}"
        unless = _unless(view, ahead.needs, after)
        return f"the next lead is coming to you, and the Comet would give it away{unless}"
    if ahead.own:
        return f"without it the sequence reaches your {_reaching(view, ahead, ahead.own[0])}"
    if now.comet_wins_lead():
        return f"it may do more later, though if you play it now {_and_then(view, [COMET], after)}"
    if view.variant.comet_ends_sequence:
        return "it would only hand the lead to the player on your left, and it earns no less later"
    return f"it earns no less later, and would not win you the lead here{_unless(view, after)}"


def _for_needed(view: SeatView, card: Card) -> str:
    if len(view.hand) == 2:
        return "the Comet is then your last card, and you go out with it"
    name = card.label
    return f"the Comet would leave the {name} in your hand, while the {name} leaves you the Comet"


def _unless(view: SeatView, *sequences: Sequence[Card]) -> str:
    """Whatever could upset a sequence that needs these cards."""
    theirs = max(sum(_may_be_held(view, card) for card in needs) for needs in sequences)
    waits = any(card not in view.hand for needs in sequences for card in needs)
    upsets = {
        "the Comet cuts in": waits and COMET in view.unseen,
        "someone goes out first": theirs >= view.fewest,
        "a spare card gets in the way": theirs and view.spare_size,
    }
    possible = listed([upset for upset, can in upsets.items() if can], "or")
    return possible and f", unless {possible}"


def _may_be_held(view: SeatView, card: Card) -> bool:
    return card in view.unseen and card in view.live


def _stranding(view: SeatView, card: Card) -> str:
    spare = ", unless it is in the spare hand" if view.spare_size else ""
    return f"leaves someone stuck with the {card.label}{spare}"


def _reaching(view: SeatView, ahead: Outlook, card: Card) -> str:
    return card.label + _unless(view, ahead.needs[: ahead.needs.index(card)])


def _and_then(view: SeatView, played: list[Card], needs: list[Card]) -> str:
    """For a sequence that ends with this seat's card."""
    out = set(view.hand) <= {*played, *needs}
    return (
        f"you {'go out' if out else 'lead next' if played else 'lead again'}{_unless(view, needs)}"
    )


def _lead_comes_back(view: SeatView, lead: Outlook) -> str:
    end = "at once" if lead.last is lead.card else f"with your {lead.last.label}"
    return f"the sequence ends {end}, so {_and_then(view, [], lead.needs)}"


def _after_comet(view: SeatView) -> list[Card]:
    """The cards that the sequence would go on to need."""
    follows = CARD.get(after_comet(view.variant, moment_of(view).needed))
    return Outlook(view, follows).needs if follows and not view.variant.comet_ends_sequence else []


def _why_lead_only(card: Card) -> str:
    if card not in BELOW:
        return "nothing comes before an Ace"
    return "the 9♦ is the Comet" if BELOW[card] is COMET else f"the {BELOW[card].label} is gone"


def _listed(cards: Sequence[Card]) -> str:
    return listed([card.label for card in cards])


def _rivals(view: SeatView) -> str:
    return "the others" if len(view.hand_sizes) > 2 else "your opponent"
