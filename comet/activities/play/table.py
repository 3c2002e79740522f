"""The screen on which the match is played."""

from comet.activities.play.state import PACES, READER, State
from comet.activities.play.turns import is_automatic, undo_point
from comet.engine.cards import PASS
from comet.engine.events import Played
from comet.engine.text.in_force import house_rules_in
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.records.reading import MAX_BYTES
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import any_of, felt, score_sheet, spare_hand, tracker
from comet.views.forms import command, share


def screen(state: State) -> list[Json | None]:
    sitting, game = state.sitting, state.sitting.game
    seen, narrator, totals = game.view(READER), sitting.narrator, sitting.match.totals
    since = state.since
    if since is None:  # after a reload or an undo, tell it from the last card
        since = max((i for i, event in enumerate(seen.events) if type(event) is Played), default=0)
    words = narrator.tell(seen.events, since) or narrator.opening(game.dealer)
    said = state.said or blocks.status(words, note=_prompt(state))
    over = game.winner is not None
    table = felt(
        seen,
        narrator.names,
        you=READER,
        since=since,
        taps=any_of(seen.hand if _is_waiting(state) else ()),
        hands=game.hands if over else None,
        marked=_marked(state),
        scores=totals,
    )
    rules = [rule.title for rule in house_rules_in(game.variant)]
    few = rules if len(rules) <= 2 else [counted(len(rules), "house rule")]
    about = [sitting.rivals, f"Deal {sitting.match.seed}", *few]
    variant = blocks.text(game.variant.title, "quiet")
    return [
        *blocks.stage(
            blocks.heading(sitting.title, variant, " · ".join(about)),
            table | {"still": over},
            said,
            _controls(state),
        ),
        None if few == rules else blocks.text(f"House rules: {listed(rules)}.", "quiet"),
        score_sheet(narrator, seen.events, totals) if over else None,
        spare_hand(game),
        _afterwards(state),
        tracker(seen),
        _settings(state),
        _sharing(state),
    ]


def _is_waiting(state: State) -> bool:
    return state.sitting.game.turn == READER and not is_automatic(state, state.sitting.game)


def _marked(state: State) -> list[str]:
    """The hint, or else the needed card if the reader holds it."""
    card = state.marked or state.sitting.game.needed
    return (
        [card] if card and _is_waiting(state) and card in state.sitting.game.legal_moves() else []
    )


def _prompt(state: State) -> str:
    sitting, game = state.sitting, state.sitting.game
    if sitting.match.over and not sitting.single:
        return sitting.narrator.winners(sitting.match.winners)
    if not _is_waiting(state):
        return ""
    if game.needed:
        return f"Your turn: the {game.needed.label} is needed."
    return f"Tap {'your lowest' if game.variant.lead_lowest else 'a'} card to lead it."


def _controls(state: State) -> Json:
    match, game = state.sitting.match, state.sitting.game
    undo = button("Undo", None if undo_point(state) is None else action("undo"))
    if game.winner is not None:
        onward = button("Next hand", action("next-hand", once=True), primary=True)
        if match.over:
            onward = button("New game", action("new", once=True), primary=True)
        return blocks.controls(undo, button("Coach", action("coach", once=True)), onward)
    waiting = _is_waiting(state)
    hint = button("Hint", action("hint") if waiting else None)
    if waiting and game.needed is None:
        return blocks.controls(undo, hint, "Tap a card")
    passing = action("move", "pass", once=True) if waiting else None
    urged = waiting and PASS in game.legal_moves()
    return blocks.controls(undo, hint, button("Pass", passing, move="pass", primary=urged))


def _afterwards(state: State) -> Json:
    match, games = state.sitting.match, len(state.games)
    return blocks.buttons(
        command("Replay", "replay") if match.game.winner is not None else None,
        command(f"Your games ({games})", "games", name="Your games") if games else None,
        None if match.over else command("New game", "new"),
    )


def _settings(state: State) -> Json:
    paces = [(pace.capitalize(), pace) for pace in PACES]
    return blocks.group(
        "Settings",
        blocks.switch("Pass for me when I cannot play", state.auto_pass, action("auto-pass")),
        blocks.switch("Play my forced moves for me", state.auto_forced, action("auto-forced")),
        blocks.choice("The bots play", "pace", paces, state.pace),
        folded=True,
    )


def _sharing(state: State) -> Json:
    over = state.sitting.game.winner is not None
    links = blocks.buttons(
        button("Link to this deal", action("link", "deal")),
        button("Link to this hand", action("link", "hand")) if over else None,
    )
    return blocks.group(
        "Share, download or open",
        links if state.page else None,
        share("Send this link", state.link) if state.link else None,
        {"kind": "file", "label": "Open a record", "do": "open-file", "limit": MAX_BYTES},
        blocks.buttons(
            button("Download hand", action("download", "hand")),
            button("Download match", action("download", "match")),
        )
        | {"label": "downloads"},
        folded=True,
    )
