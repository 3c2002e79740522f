"""The hand itself: the reader makes the moves of seat 0, and the others follow."""

from dataclasses import replace
from typing import Final

from comet.activities.lessons.detour import Detour, play_out
from comet.activities.lessons.frames import Frame, refusal
from comet.activities.lessons.walkthrough.state import Scene, State, is_whole
from comet.engine.cards import COMET, PASS, Move
from comet.engine.events import Stopped
from comet.engine.game import Game
from comet.engine.text.rulebook import RULES
from comet.engine.text.words import doing
from comet.json_type import Json
from comet.strategy.bots import bot
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import any_of, felt
from comet.views.pack import pack
from comet.views.prompts import lead_prompt

SHORT: Final = 16  # cards dealt: up to here, a move off the script is played out


def move(state: State, chosen: Move) -> State:
    here = state.at(state.step)
    if state.game.turn == 0 and chosen == _wanted(state):
        made = len(state.game.moves)
        return state.at(next(n for n, f in enumerate(state.frames) if len(f.game.moves) > made))
    if _leaves_the_script(state, chosen):
        return replace(here, detour=play_out(state.game, chosen, state.narrator, _until_a_lead))
    return replace(here, tapped=chosen)


def _wanted(state: State) -> Move | None:
    """The move that the hand goes on with."""
    to_come = state.frames[-1].game.moves[len(state.game.moves) :]
    return to_come[0] if to_come else None


def _tries(state: State) -> dict[Move, str]:
    """The refused moves that the author expects here, with their notes."""
    made = state.game.moves
    frames = state.story.all_frames[state.variant]
    return {f.tried: f.note for f in frames if f.tried and f.game.moves == made}


def _is_readers_turn(state: State) -> bool:
    """A pass that is their only move is made for them, unless it is part of the lesson."""
    if state.game.turn != 0 or not _wanted(state):
        return False
    is_taught = not state.story.fold or state.frame.note or _tries(state)
    return bool(is_taught) or state.game.legal_moves() != [PASS]


def _leaves_the_script(state: State, move: Move) -> bool:
    """Whether this move leads off the script, to a line that is short enough to show."""
    is_short = sum(map(len, state.game.dealt)) <= SHORT
    is_another = move != _wanted(state) and move in state.game.legal_moves()
    return is_short and is_another and _is_readers_turn(state)


def _until_a_lead(game: Game) -> Move | None:
    """Steady bots play the others. The reader follows or passes, until they must lead."""
    if game.turn:
        return bot("steady").choose(game.view(game.turn))
    if game.needed is None:
        return None
    return next(move for move in game.legal_moves() if move is not COMET)


# On the script


def scene(state: State) -> Scene:
    frame, readers_turn = state.frame, _is_readers_turn(state)
    said = _reply(state, state.tapped) if state.tapped else frame.status
    taps: dict[str, Json] = {}
    if readers_turn:
        taps = {card: _tap(state, card) for card in state.game.hands[0]}
        if not (said["note"] or said["tone"]):
            said["note"] = (
                "It is your turn." if state.game.needed else lead_prompt(state.game.view(0))
            )
    table = table_of(state, frame, _not_now(state), taps, _marked(state))
    waits = state.step == state.last or readers_turn or frame.note or frame.tried
    flow = {"action": action("go-on"), "delay": frame.pause, "after": ["move", "go-on"]}
    return Scene(
        table, said, _third_control(state), auto=None if waits else flow, waits=readers_turn
    )


def table_of(
    state: State,
    frame: Frame,
    otherwise: Json,
    taps: dict[str, Json] | None = None,
    marked: list[str] | None = None,
) -> Json:
    """The felt at this frame. `otherwise` is the reply to a card that has no tap."""
    game, story = frame.game, state.story
    table = felt(
        game.view(0),
        story.names,
        hands=game.hands if story.face_up or game.turn is None else None,
        since=frame.since,
        taps=taps or {},
        otherwise=otherwise,
        marked=marked or [],
        aids=story.aids or game.turn is None,
    )
    if table["pack"] and not is_whole(game):
        table["pack"] = _pack_of_an_example(game)
    return table


def _pack_of_an_example(game: Game) -> Json:
    """An example leaves out most cards. One is crossed out only if it has caused a stop."""
    gone = [play.card for play in game.plays]
    stops = [event for event in game.events if isinstance(event, Stopped)]
    gone += [stop.needed for stop in stops if stop.needed and stop.cause == "played"]
    held, played = game.hands[0], set(gone)
    return pack("The pack", removed=game.removed, played=played, held=held, needed=game.needed)


def _tap(state: State, move: Move) -> Json:
    """A `reply` changes only the words, so a page needs no stored view for each wrong card."""
    if move == _wanted(state) or _leaves_the_script(state, move):
        return any_of([move])[move]
    return {"reply": _reply(state, move)}


def _reply(state: State, move: Move) -> Json:
    if state.game.turn != 0 or not _wanted(state):
        return _not_now(state)
    if state.game.refusal(move):
        return refusal(state.game, move, _tries(state).get(move, ""))
    return blocks.status(
        "That move is allowed too.", note=f"But for this example, please {_to_do(state)}."
    )


def _to_do(state: State) -> str:
    return doing(_wanted(state) or PASS, leading=state.game.needed is None)


def _not_now(state: State) -> Json:
    if state.game.turn is None or not _wanted(state):
        return blocks.status("This example has ended.")
    if state.game.turn == 0 and state.game.needed:
        return blocks.status("You do not have the needed card, so you pass.", rule=RULES["passing"])
    return blocks.status(f"It is {state.narrator.whose(state.game.turn)} turn.", note="Press Next.")


def _third_control(state: State) -> Json | str | None:
    wanted = _wanted(state)
    if not wanted:
        return button("Continue", None, primary=True, onward=True)
    if not _is_readers_turn(state):
        return None
    if state.game.needed is None and PASS not in _tries(state):
        return "Choose a card"
    return button("Pass", None, move="pass", primary=wanted is PASS) | _tap(state, PASS)


def _marked(state: State) -> list[str]:
    """The card to highlight: at a choice, and at the first move unless the reader must find it."""
    if tried := state.frame.tried:
        return [tried]
    wanted = _wanted(state)
    is_choice = len(state.game.legal_moves()) > 1
    is_first = not state.game.moves and not _tries(state)
    return [wanted] if wanted and _is_readers_turn(state) and (is_choice or is_first) else []


# Off the script


def off_the_script(state: State, detour: Detour) -> Scene:
    frame, winner = detour.frame, detour.frame.game.winner
    way_back = f"Press “Try again”, and {_to_do(state)}."
    result = "Your move is allowed, but this example needs another one."
    if winner == 0:
        result = "Your move wins too."
    elif winner is not None:
        result = f"Your move was allowed, but {state.story.names[winner]} won."
    said = detour.status(blocks.status(frame.words, note=f"{result} {way_back}"))
    if not detour.over:
        said["note"] = "Your move is allowed. Watch what happens."
    table = table_of(state, frame, blocks.status(way_back))
    return Scene(table, said, detour.way_back(action("back", once=True)), auto=detour.auto, next="")
