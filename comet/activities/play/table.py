"""The screen on which the match is played."""

from comet.activities import lists
from comet.activities.play.saved_game import READER
from comet.activities.play.state import PACES, State
from comet.activities.play.turns import is_automatic, undo_point
from comet.engine.cards import PASS
from comet.engine.events import Played
from comet.engine.text.in_force import house_rules_in
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.records.reading import MAX_BYTES
from comet.views import blocks, calls
from comet.views.blocks import action, button
from comet.views.felt import any_of, felt, spare_hand
from comet.views.forms import command, share
from comet.views.prompts import lead_prompt
from comet.views.score_sheet import score_sheet


def screen(state: State) -> list[Json | None]:
    sitting, game, match = state.sitting, state.sitting.game, state.sitting.match
    seen, narrator, over = game.view(READER), sitting.narrator, game.winner is not None
    since = state.since
    if since is None:  # after a reload or an undo, start the narration at the last card
        since = max((i for i, event in enumerate(seen.events) if type(event) is Played), default=0)
    table = felt(
        seen,
        narrator.names,
        you=narrator.you,
        since=since,
        taps=any_of(seen.hand if _is_waiting(state) else ()),
        hands=game.hands if over else None,
        marked=_marked(state),
        scores=match.totals,
        winners=() if sitting.single else match.winners,
        aids=_is_aided(state),
        still=over,
    )
    rules = [rule.title for rule in house_rules_in(game.variant)]
    few = rules if len(rules) <= 2 else [counted(len(rules), "house rule")]
    about = " · ".join(filter(None, [sitting.opponents, sitting.deal, *few]))
    heading = blocks.heading(sitting.title, blocks.text(game.variant.title, "quiet"), about)
    return [
        *blocks.stage(heading, table, state.said or _narration(state, since), _controls(state)),
        None if few == rules else blocks.text(f"House rules: {listed(rules)}.", "quiet"),
        score_sheet(narrator, seen.events, match.totals) if over else None,
        spare_hand(game),
        _afterwards(state),
        _settings(state),
        _sharing(state),
    ]


def _is_aided(state: State) -> bool:
    return state.settings.aids or state.sitting.game.winner is not None


def _is_waiting(state: State) -> bool:
    return state.sitting.game.turn == READER and not is_automatic(state, state.sitting.game)


def _marked(state: State) -> list[str]:
    """The hint, or else the needed card if the reader holds it."""
    card = state.marked or state.sitting.game.needed
    playable = _is_waiting(state) and card in state.sitting.game.legal_moves()
    return [card] if card and playable else []


def _narration(state: State, since: int) -> Json:
    """Without the aids there is only what the players say."""
    game, narrator = state.sitting.game, state.sitting.narrator
    if _is_aided(state):
        words = narrator.tell(game.events, since) or narrator.opening(game.dealer)
        return blocks.status(words, note=_prompt(state))
    said = [
        f"{narrator.names[line['seat']]}: {line['said']}."
        for line in calls.last_moves(game.events, since, stops=False)
        if line["fresh"] and line["seat"] is not None
    ]
    return blocks.status(" ".join(said) or f"{narrator.does(game.dealer, 'deal')}.")


def _prompt(state: State) -> str:
    sitting, game = state.sitting, state.sitting.game
    if sitting.match.over and not sitting.single:
        return sitting.narrator.winners(sitting.match.winners)
    if not _is_waiting(state):
        return ""
    if game.needed:
        return f"Your turn: the {game.needed.label} is needed."
    return lead_prompt(game.view(READER))


def _controls(state: State) -> Json:
    match, game, waiting = state.sitting.match, state.sitting.game, _is_waiting(state)
    undo = button("Undo", None if undo_point(state) is None else action("undo"))
    if match.over:
        onward = command("New game", "new", primary=True)
        return blocks.controls(undo, command("Coach", "coach"), onward)
    if game.winner is not None:
        onward = command("Next hand", "next-hand", primary=True)
        return blocks.controls(undo, command("Coach", "coach"), onward)
    passing = action("move", "pass", once=True) if waiting else None
    if not state.settings.aids:
        return blocks.controls(undo, None, button("Pass", passing, move="pass"))
    hint = button("Hint", action("hint") if waiting else None)
    if waiting and game.needed is None:
        return blocks.controls(undo, hint, "Your lead")
    urged = waiting and PASS in game.legal_moves()
    return blocks.controls(undo, hint, button("Pass", passing, move="pass", primary=urged))


def _afterwards(state: State) -> Json:
    sitting, games = state.sitting, len(state.games)
    retried = lists.find(state.games, sitting.origin) if sitting.source == "retry" else None
    return blocks.buttons(
        command("Back to the result", "resume", retried.id) if retried else None,
        command("Replay", "replay") if sitting.game.winner is not None else None,
        command(f"Your games ({games})", "games", name="Your games") if games else None,
        None if sitting.match.over else command("New game", "new"),
    )


def _settings(state: State) -> Json:
    settings, paces = state.settings, [(pace.capitalize(), pace) for pace in PACES]
    automatic = [
        blocks.switch("Pass for me when I cannot play", settings.auto_pass, action("auto-pass")),
        blocks.switch(
            "Play for me when I have no choice", settings.auto_forced, action("auto-forced")
        ),
    ]
    without = "Turn this off to play as you do with real cards. Nothing then shows the needed card."
    return blocks.group(
        "Settings",
        blocks.switch("Help on the table", settings.aids, action("aids"), without),
        *(automatic if settings.aids else ()),
        blocks.choice("Speed of the bots", "pace", paces, settings.pace),
        folded=True,
    )


def _sharing(state: State) -> Json:
    over = state.sitting.game.winner is not None
    links = blocks.buttons(
        button("Link to this deal", action("link", "deal")),
        button("Link to this hand", action("link", "hand")) if over else None,
    )
    downloads = blocks.buttons(
        button("Download hand", action("download", "hand")),
        button("Download match", action("download", "match")),
    )
    return blocks.group(
        "Share, download or open",
        links if state.page else None,
        share("Send this link", state.link) if state.link else None,
        {"kind": "file", "label": "Open a saved file", "do": "open-file", "limit": MAX_BYTES},
        downloads | {"label": "downloads"},
        folded=True,
    )
