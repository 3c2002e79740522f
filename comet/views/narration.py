"""Events in plain English. It uses only what every seat can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from comet.engine.cards import COMET, Card
from comet.engine.events import Event, Passed, Payment, Played, Stopped, WentOut
from comet.engine.scoring import totals
from comet.engine.text.words import counted, listed, named, signed
from comet.engine.variants import Variant

_IRREGULAR = {"are": "is", "were": "was", "have": "has"}


def score_text(variant: Variant, score: int) -> str:
    """Chips can be lost, so they carry a sign."""
    return signed(score, plus="+" if variant.paid_by_players else "")


@dataclass(frozen=True, slots=True)
class Narrator:
    variant: Variant
    names: Sequence[str]
    you: int | None = None  # the reader's seat, if they have one
    scores: bool = True  # without them, the only payment that it tells of is the Comet's

    def is_you(self, seat: int) -> bool:
        """The reader, or a player whose name is "You"."""
        return seat == self.you or self.names[seat].casefold() == "you"

    def name(self, seat: int) -> str:
        """For the middle of a sentence."""
        return "you" if self.is_you(seat) else self.names[seat]

    def subject(self, seat: int) -> str:
        """For the start of a sentence."""
        return "You" if self.is_you(seat) else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if self.is_you(seat) else f"{self.names[seat]}'s"

    def verb(self, seat: int, verb: str) -> str:
        """`verb` is as it would follow "you": "lead", "are", "have"."""
        if self.is_you(seat):
            return verb
        return _IRREGULAR.get(verb) or verb + ("es" if verb[-1] in "os" else "s")

    def does(self, seat: int, verb: str) -> str:
        """For the start of a sentence: "Ann leads", "You lead"."""
        return f"{self.subject(seat)} {self.verb(seat, verb)}"

    def opening(self, dealer: int) -> str:
        first = (dealer + 1) % len(self.names)
        return (
            f"{self.subject(dealer)} dealt. {self.is_next(first)}, "
            f"so {self._then(first, 'play')} first."
        )

    def is_next(self, seat: int) -> str:
        """Not "on Ann's left": Ann faces the reader, so her left is on the screen's right."""
        return f"{self.does(seat, 'are')} the next player clockwise"

    def who_starts(self, dealer: int) -> str:
        """Like `opening`, without the reason."""
        first = (dealer + 1) % len(self.names)
        return f"{self.subject(dealer)} dealt the cards. {self.does(first, 'play')} first."

    def _then(self, seat: int, verb: str) -> str:
        """For the middle of a sentence: "Ann leads", "you lead"."""
        return f"{self.name(seat)} {self.verb(seat, verb)}"

    def winners(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return f"{self.does(seats[0], 'win')} the match."
        names = [self.subject(seats[0]), *map(self.name, seats[1:])]
        return f"{listed(names)} win the match together."

    def tell(self, events: Sequence[Event], since: int = 0) -> str:
        """What happened from `events[since]` on, and why."""
        sentences = []
        for passes, run in groupby(range(since, len(events)), lambda i: type(events[i]) is Passed):
            if passes:
                sentences.append(
                    self._passes([e for i in run if isinstance(e := events[i], Passed)])
                )
                continue
            for place in run:
                match event := events[place]:
                    case Played():
                        sentences.append(self._play(event, events, place))
                    case Stopped():
                        sentences.append(self._stop(event, events[:place]))
                    case WentOut():
                        sentences.append(self._out(event.seat, events))
        return " ".join(sentences)

    def _passes(self, passes: Sequence[Passed]) -> str:
        seat, card = passes[0].seat, passes[0].needed.label
        if len(passes) == 1 and self.is_you(seat):
            return f"You do not have the {card}, so you pass."
        if len(passes) == 1:
            return f"{self.names[seat]} does not have the {card}, and passes."
        if len(passes) == len(self.names):
            return "Everyone passes."
        who = listed([self.subject(seat), *(self.name(event.seat) for event in passes[1:])])
        if len(passes) > 3:
            who = f"{len(passes)} players"
        return f"{who} do not have the {card}, and pass."

    def _play(self, play: Played, events: Sequence[Event], place: int) -> str:
        seat, card = play.seat, play.card
        following = events[place + 1] if place + 1 < len(events) else None
        if card is COMET and play.needed:
            text = f"{self.does(seat, 'play')} the Comet in place of the {play.needed.label}."
        elif play.needed is None:
            text = f"{self.does(seat, 'lead')} {named(card)}."
            if card.above and following is None:
                text += f" Now the {card.above.label} is needed."
        elif isinstance(events[place - 1], Passed):
            text = f"{self.does(seat, 'play')} the {card.label}."
        else:
            text = f"{self.subject(seat)} also {self.verb(seat, 'play')} the {card.label}."
        if not isinstance(following, Payment) or not (self.scores or card is COMET):
            return text
        amount = counted(following.amount, self.variant.unit)
        if following.payer is None:
            reason = "the Comet" if card is COMET else "the King"
            return f"{text} {self.does(seat, 'get')} {amount} for {reason}."
        return f"{text} The other players each pay {self.name(seat)} {amount}."

    def _stop(self, stop: Stopped, before: Sequence[Event]) -> str:
        last = next(event for event in reversed(before) if isinstance(event, Played))
        leads = self._then(stop.seat, "lead")
        if stop.cause == "comet":
            if self.variant.comet_keeps_lead:
                return f"The Comet ends the sequence, and {leads}."
            return f"The Comet ends the sequence. {self.is_next(stop.seat)}, so {leads}."
        replaced = last.needed if last.card is COMET else None
        counts_as = f"The Comet counts as the {replaced.label}. " if replaced else ""
        if stop.needed is None:
            return f"{counts_as}Nothing comes after a King, so {leads}."
        why = _why_nobody_has(stop.needed, stop, before)
        played = f"Nobody played after {self.name(stop.seat)}, so {leads}."
        return f"{counts_as}{why} This is called a stop. {played}"

    def _out(self, seat: int, events: Sequence[Event]) -> str:
        if not self.scores:
            return f"{self.does(seat, 'have')} no cards left, so {self._then(seat, 'win')}."
        payments = [event for event in events if isinstance(event, Payment)]
        score = totals(payments, len(self.names))[seat]
        total = counted(score, self.variant.unit)
        text = f"{self.does(seat, 'win')} the hand, and {self.verb(seat, 'score')} {total}."
        fine = next((paid for paid in payments if paid.reason == "comet-unplayed"), None)
        if fine and fine.payer is not None:
            each = f"the others {counted(fine.amount, self.variant.unit)} each"
            text += f" {self.does(fine.payer, 'pay')} {each} for not playing the Comet."
        return text


def _why_nobody_has(card: Card, stop: Stopped, before: Sequence[Event]) -> str:
    nobody = f"Nobody has the {card.label}"
    if stop.cause == "removed":
        return f"{nobody}, because it was removed."
    if stop.cause == "spare":
        return f"{nobody}, because it is a spare card."
    if card is COMET:
        return "Nobody has another 9♦."
    if any(isinstance(event, Played) and event.card is card for event in before):
        return f"{nobody}, because it was played before."
    return f"{nobody}."  # a small example leaves out most cards
