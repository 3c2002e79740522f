"""Your games: all that the reader has dealt, opened or moved in."""

from dataclasses import replace
from typing import Final

from comet.activities import lists
from comet.activities.lists import Row
from comet.activities.play import new_game, saving
from comet.activities.play.saved_game import READER, SavedGame
from comet.activities.play.state import State
from comet.activities.tonight import after_link
from comet.engine.text.words import counted
from comet.json_type import Json
from comet.records import links
from comet.records.entries import fingerprint, new_id
from comet.views import blocks
from comet.views.forms import command, items
from comet.views.narration import score_text

NAME: Final = "Your games"
_SOURCES: Final = {"link": "From a link", "file": "From a file", "retry": "A second try"}


def resumed(state: State, key: object) -> State:
    sitting = lists.find(state.games, key)
    return state.opening(sitting) if isinstance(sitting, SavedGame) else state


def deleted(state: State, key: object) -> State:
    games, emptied = state.bin.deleting(state.games, key)
    return replace(state.with_games(games), bin=emptied)


def undeleted(state: State, key: object) -> State:
    games, emptied = state.bin.undeleting(state.games, key)
    return replace(state.with_games(games), bin=emptied)


def linked(state: State, link: str) -> State:
    """A link that has been opened before resumes the game that it opened."""
    if links.kind_of(link) != links.HAND:
        return _under_rules(replace(state, tonight=after_link(state.tonight, link)))
    sitting = saving.read_sitting(links.unpack(link)[1], "link")
    origin = fingerprint(sitting.record)
    if earlier := next((each for each in state.sittings if each.origin == origin), None):
        return state.opening(earlier)
    sitting = replace(sitting, source="link", origin=origin, theirs=sitting.match.over)
    return state.opening(_taken_over(state, sitting))


def _under_rules(state: State) -> State:
    terms = state.tonight.terms
    begun = (each for each in state.sittings if each.origin == terms.id and not each.match.over)
    fresh = new_game.dealt(terms, state.sitting.level, state.name)
    return state.opening(next(begun, replace(fresh, origin=terms.id)))


def from_file(state: State, encoded: str) -> State:
    first, *others = saving.open_file(encoded)
    if isinstance(first, SavedGame) and not others and first.source == "file":
        theirs = first.match.over and first.name != state.name
        return state.opening(_taken_over(state, replace(first, theirs=theirs, id=new_id())))
    games = saving.with_copies(state.games, (first, *others))
    return replace(state.with_games(games), screen="games")


def _taken_over(state: State, sitting: SavedGame) -> SavedGame:
    """The reader plays on in their own name, unless the record has one."""
    return sitting if sitting.theirs else replace(sitting, name=sitting.name or state.name)


def screen(state: State) -> list[Json | None]:
    rows = state.bin.rows(state.games, lambda sitting: _row(state, sitting), "delete")
    rule = "Every game stays here until you delete it."
    return [
        blocks.heading(NAME),
        items(NAME, rows) if rows else None,
        blocks.text(rule, "quiet"),
        blocks.buttons(command("Back to the table", "table", primary=True)),
    ]


def _row(state: State, sitting: SavedGame) -> Row:
    game, match, narrator = sitting.game, sitting.match, sitting.narrator
    facts = ["On the table now" if sitting.id == state.sitting.id else ""]
    facts += [_SOURCES.get(sitting.source, ""), "Finished" if match.over else "", sitting.opponents]
    if rules := game.variant.house_rules:
        facts.append(counted(len(rules), "house rule"))
    whose = "Your" if narrator.is_you(READER) else narrator.whose(READER)
    facts.append(f"{whose} score: {score_text(game.variant, match.totals[READER])}")
    if game.winner is None:
        facts.append(f"{counted(len(game.hands[READER]), 'card')} left")
    return Row(
        f"{game.variant.title} for {game.players} · {sitting.title}",
        " · ".join(filter(None, [*facts, sitting.deal])),
        command("Open" if match.over else "Continue", "resume", sitting.id),
    )
