"""The scorepad between hands: the totals, the next deal, and each hand so far.

No verb here agrees with a name, since a player may be called "You" or "Me".
"""

from typing import Final

from comet.activities import terms_form
from comet.activities.host.scorepad.export import as_table
from comet.activities.host.scorepad.model import PRESENCES, Entry, Pad
from comet.activities.host.scorepad.state import State
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.views import blocks
from comet.views.felt import score_sheet
from comet.views.forms import command, copier, figure, figures, styled
from comet.views.narration import Narrator, score_text

PRESENCE: Final = dict(zip(PRESENCES, ("Playing", "Sitting out", "Left"), strict=True))


def screen(state: State, pad: Pad, unsaved: Json | None) -> list[Json | None]:
    played, over, terms = len(pad.hands), bool(pad.winners), pad.terms
    goal = blocks.text(terms_form.length_words(terms.length).capitalize(), "quiet")
    words = f"{state.said or _progress(pad)} {_ahead(pad)}".strip()
    new = command("New match", "new", primary=over or None)
    onward = new if over else command(f"Score hand {played + 1}", "add", primary=True)
    changes = blocks.buttons(command("Add a player", "join"), command("Sit out or leave", "seats"))
    seldom = blocks.buttons(
        command("Names and length", "amend"),
        command("Earlier matches", "earlier") if state.earlier else None,
        None if over else new,
    )
    return [
        blocks.heading(terms.variant.title, goal),
        _standings(pad),
        blocks.status(words, "good" if over else "", note=_result(pad) or who_starts(pad)),
        blocks.buttons(command("Undo", "undo") if state.undo else None, onward),
        unsaved,
        None if over else _next_deal(pad),
        None if over else changes | {"label": "players"},
        *(_past_hand(pad, number) for number in range(played, 0, -1)),
        terms_form.reminder(terms.variant),
        _for_a_spreadsheet(pad) if played else None,
        styled(seldom, "aside"),
    ]


def scores_in_a_line(pad: Pad) -> str:
    return ", ".join(f"{pad.names[player]}\u00a0{_total(pad, player)}" for player in _ranked(pad))


def _for_a_spreadsheet(pad: Pad) -> Json:
    return blocks.group(
        "Copy or export the scores",
        copier("Copy as a table", as_table(pad)),
        blocks.text("The table pastes into any spreadsheet, in any language.", "quiet"),
        blocks.buttons(command("Export CSV", "export")),
        folded=True,
    )


def _ranked(pad: Pad) -> list[int]:
    return sorted(pad.listed, key=lambda player: -pad.totals[player])


def _total(pad: Pad, player: int) -> str:
    return score_text(pad.terms.variant, pad.totals[player])


def _standings(pad: Pad) -> Json:
    dealer, rows = pad.playing[pad.dealer_of(Entry.blank(pad.playing))], []
    for player in _ranked(pad):
        tag = "" if player in pad.playing else PRESENCE[pad.presence[player]].lower()
        if player in (pad.winners or [dealer]):
            tag = "winner" if pad.winners else "dealer"
        ahead = bool(pad.hands) and pad.totals[player] == max(pad.totals)
        rows.append(figure(pad.names[player], _total(pad, player), tag, ahead))
    return figures(f"Total {pad.terms.variant.unit}s", *rows)


def _progress(pad: Pad) -> str:
    return f"{counted(len(pad.hands), 'hand')} played." if pad.hands else "Ready to play."


def _ahead(pad: Pad) -> str:
    ahead = [player for player in pad.listed if pad.totals[player] == max(pad.totals)]
    level = len(ahead) == len(pad.listed)
    return "" if level or pad.winners else f"Ahead: {listed(pad.names_of(ahead))}."


def _result(pad: Pad) -> str:
    if not pad.winners:
        return ""
    result = (
        f"{listed(pad.names_of(pad.winners))} {'shared' if pad.winners[1:] else 'won'} the match."
    )
    if pad.counted_hands < len(pad.hands):
        result += (
            f" It ended with hand {pad.counted_hands}, so later hands count only if you make "
            "the match longer."
        )
    return result


def who_starts(pad: Pad) -> str:
    leader, *_, dealer = _from_the_dealers_left(pad)
    return f"{dealer} to deal, and {leader} to lead."


def _next_deal(pad: Pad) -> Json:
    terms, names = pad.terms_for(Entry.blank(pad.playing)), _from_the_dealers_left(pad)
    fewest = min(terms.hand_sizes)
    cards = f"Deal {fewest} cards each"
    if extra := [name for name, size in zip(names, terms.hand_sizes, strict=True) if size > fewest]:
        cards += f", plus one for {listed(extra)}"
    if terms.spare:
        cards += f", leaving {terms.spare} spare"
    removed = blocks.cards(f"For {len(names)} players, take out", terms.removed)
    return styled(blocks.group("The next deal", removed, blocks.text(f"{cards}.")), "deal")


def _from_the_dealers_left(pad: Pad) -> list[str]:
    first = pad.dealer_of(Entry.blank(pad.playing)) + 1
    return [*pad.names_of(pad.playing[first:] + pad.playing[:first])]


def _past_hand(pad: Pad, number: int) -> Json:
    entry, counts = pad.hands[number - 1], number <= pad.counted_hands
    narrator = Narrator(pad.terms.variant, pad.names_of(entry.players))
    title = f"Hand {number}: {narrator.names[entry.tally.winner]} went out"
    running = [pad.running[number][player] for player in entry.players] if counts else None
    return blocks.group(
        title if counts else f"{title} (not counted)",
        score_sheet(narrator, pad.payments(entry), running),
        blocks.buttons(command(f"Correct hand {number}", "correct", number)),
        folded=number < len(pad.hands),
    ) | {"key": f"hand {number}"}
