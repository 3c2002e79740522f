"""The pack with its gaps. Cards are led, and the reader finds where each sequence stops."""

from dataclasses import dataclass, replace

from comet.engine.cards import ACE, COMET, PACK, Card, parse_cards
from comet.engine.text.rulebook import rule_for
from comet.engine.variants import Variant, find_variant
from comet.errors import CometError
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.pack import pack
from comet.views.protocol import unknown


@dataclass(frozen=True)
class State:
    title: str
    leads: tuple[Card, ...]
    players: int
    variant: Variant
    step: int = 0  # a question for each lead, one on the cards that need a lead, and the end

    @property
    def last(self) -> int:
        return len(self.leads) + 1

    @property
    def removed(self) -> tuple[Card, ...]:
        return self.variant.removed(self.players)

    @property
    def sequences(self) -> list[list[Card]]:
        """From each lead, with nobody playing the Comet. A lead that has gone is left out."""
        live, found = set(PACK) - {*self.removed, COMET}, []
        for lead in self.leads:
            sequence: list[Card] = []
            card: Card | None = lead
            while card and card in live:
                live.remove(card)
                sequence.append(card)
                card = card.above
            found.append(sequence)
        return found

    @property
    def played(self) -> list[Card]:
        return [card for sequence in self.sequences[: self.step] for card in sequence]


def start(config: Json) -> State:
    """Config: `title`, `leads` and `players`."""
    leads = tuple(parse_cards(config["leads"]))
    state = State(config["title"], leads, config["players"], find_variant("chips"))
    for each in (state, replace(state, variant=find_variant("points"))):
        for lead, sequence in zip(leads, each.sequences, strict=True):
            if not sequence:
                raise CometError(
                    f"The {lead.label} starts no sequence here: it is removed, played or the Comet."
                )
    return state


def step(state: State, action: Json) -> State:
    match action.get("do"):
        case "next":
            return replace(state, step=min(state.step + 1, state.last))
        case "back":
            return replace(state, step=max(state.step - 1, 0))
        case "variant":
            return replace(state, variant=find_variant(action.get("value", "")))
    raise unknown(action)


def view(state: State) -> Json:
    ended = state.step == state.last
    third = button("Read on", None, primary=True, onward=True) if ended else "Your choice"
    return blocks.page(
        state.title,
        *blocks.stage(
            blocks.heading(state.title, blocks.variant_choice(state.variant)),
            _pack(state),
            _status(state),
            blocks.controls(
                button("Back", action("back") if state.step else None),
                button("Next", None if ended else action("next")),
                third,
            ),
        ),
        over=ended,
        screen=f"question-{state.step}",
    )


def transcript(state: State) -> list[Json]:
    steps = [_status(replace(state, step=n)) for n in range(state.last + 1)]
    return [blocks.heading(state.title), _pack(replace(state, step=0)), *steps]


def _status(state: State) -> Json:
    """The answer to the last question, and then the next one."""
    if state.step == state.last:
        return blocks.status(
            "Only a lead can shed an Ace, or a card just above a gap.",
            note="All of them are marked.",
        )
    if state.step:
        return blocks.status(_why_it_ends(state, state.step - 1), note=_question(state))
    return blocks.status(
        "A sequence climbs its suit until a card is missing.", note=_question(state)
    )


def _question(state: State) -> str:
    if state.step < len(state.leads):
        return f"Someone leads the {state.leads[state.step].label}. Where will it end?"
    return "Now find a card that no sequence reaches."


def _why_it_ends(state: State, number: int) -> str:
    last = state.sequences[number][-1]
    if last.above is None:
        return f"It ends on the {last.label}: nothing follows a King."
    if last.above in state.removed:
        return f"It stops at the {last.label}, because the {last.above.label} was removed."
    return f"It stops at the {last.label}: the {last.above.label} left a gap too."


def _pack(state: State) -> Json:
    gone = {*state.removed, *state.played}
    reached = {card.above for card in PACK if card not in gone and card is not COMET}
    stranded = [card for card in PACK if card not in {*gone, *reached, COMET}]
    if state.step == state.last:
        return _drawn(state, stranded, {}, _status(state))
    onward = {"action": action("next", once=True)}
    if state.step == len(state.leads):
        marked, wrong = [], "A sequence can climb to that from the card below it."
        taps: dict[str, Json] = {card: _not_so(state, "That card has gone.") for card in gone}
        taps[COMET] = _not_so(state, "That is the Comet, which can stand in for any card.")
        taps |= dict.fromkeys(stranded, onward)
    else:
        sequence = state.sequences[state.step]
        marked, wrong = sequence[:1], "A sequence stays in one suit."
        suit = [card for card in PACK if card.suit == sequence[0].suit]
        taps = {card: _not_so(state, _not_the_last(card, sequence, gone)) for card in suit}
        taps[sequence[-1]] = onward
    return _drawn(state, marked, taps, _not_so(state, wrong)["reply"])


def _drawn(state: State, marked: list[Card], taps: dict[str, Json], otherwise: Json) -> Json:
    removed, played = state.removed, state.played
    return pack(
        "The pack", removed=removed, played=played, marked=marked, taps=taps, otherwise=otherwise
    )


def _not_the_last(card: Card, sequence: list[Card], gone: set[Card]) -> str:
    if card in gone:
        return f"The {card.label} has gone, so nobody can play it."
    if card in sequence and card.above:
        return f"Someone holds the {card.above.label}, and must play it."
    if card.rank == ACE and sequence[-1].above is None:
        return "An Ace does not follow a King."
    return "A sequence only climbs." if card.rank < sequence[0].rank else "It cannot jump a gap."


def _not_so(state: State, why: str) -> Json:
    rule = rule_for(state.variant, "stops")
    return {"reply": blocks.status(f"No. {why}", "bad", note=_question(state), rule=rule)}
