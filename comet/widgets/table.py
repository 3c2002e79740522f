"""A table that steps through a hand, and the pack with its gaps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import traitlets

from comet.activities.lessons.script import Script
from comet.engine.cards import Cards, parse_cards
from comet.engine.game import Game
from comet.engine.variants import VARIANTS, check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.records.names import check_name
from comet.widgets.base import ActivityWidget
from comet.widgets.scripts import follow_each


class Table(ActivityWidget):
    """Steps through the moves of a game, or of one game in each variant.

    Set the traits `variant` and `step` to move it; they follow the reader's clicks too.
    With `set_up` the reader first removes cards from the pack, and watches the deal.
    `walkthrough` describes `fold`, `face_up`, `scores` and `settle`.
    """

    variant: Any = traitlets.Unicode()
    step: Any = traitlets.Any(0)

    def __init__(
        self,
        *games: Game | Script,
        names: Sequence[str] = (),
        title: str = "",
        fold: bool = True,
        face_up: bool = True,
        set_up: bool = False,
        settle: bool = False,
        scores: bool = True,
    ) -> None:
        if isinstance(names, str) or not isinstance(names, Sequence):
            raise CometError(f'Give the names as a list like ["Ann", "Bo"], not {quoted(names)}.')
        super().__init__(
            {"activity": "walkthrough", "hands": _hands(games), "title": str(title), "fold": fold}
            | {"names": [check_name(str(name)) for name in names], "face_up": face_up}
            | {"set_up": set_up, "settle": settle, "scores": scores}
        )
        self._follow_view()

    @property
    def steps(self) -> int:
        """The number of the last step."""
        return len(self._session.state.frames) - 1

    @property
    def game(self) -> Game:
        """The position that the table shows now."""
        game: Game = self._session.state.frames[self.step].game
        return game.copy()

    @property
    def games(self) -> dict[str, Game]:
        """The last position of each variant, by its name."""
        frames = self._session.state.story.frames
        return {variant: line[-1].game.copy() for variant, line in frames.items()}

    def show(self, *games: Game) -> None:
        """Put other games on this table."""
        self._restart(self._config | {"hands": _hands(games)})

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> int:
        return whole_number(proposal.value, "The step", 0, self.steps)

    @traitlets.validate("variant")
    def _check_variant(self, proposal: Any) -> str:
        variant = find_variant(proposal.value)
        if variant.name not in self.games:
            raise CometError(f"This table has no game of {variant.title}.")
        return variant.name

    @traitlets.observe("variant", "step")
    def _follow_trait(self, change: Any) -> None:
        if change.new != getattr(self._session.state, change.name):
            self.act(change.name, change.new)

    @traitlets.observe("view")
    def _follow_view(self, _change: Any = None) -> None:
        self.variant, self.step = self._session.state.variant, self._session.state.step


def _hands(games: Sequence[Game | Script]) -> list[Json]:
    if not games or not all(isinstance(game, Game | Script) for game in games):
        raise CometError('A table needs a game, such as comet.deal("chips").')
    return [(game if isinstance(game, Script) else Script(game)).as_json() for game in games]


def walkthrough(
    title: str,
    hands: Mapping[str, Cards],
    *,
    both: str | None = None,
    chips: str | None = None,
    points: str | None = None,
    removed: Cards | None = None,
    dealer: int | None = None,
    house_rules: Iterable[str] = (),
    spare: Cards = (),
    fold: bool = True,
    face_up: bool = True,
    settle: bool = False,
    scores: bool = True,
    notes_only_for: str | None = None,
) -> Table:
    """A table for these named hands, played as the script for each variant says.

    The reader holds the first hand, and the last seat deals unless `dealer` names another, from 0.
    A script lists the cards in the order played, and players pass until each can be played:

        4H 5H: A note.    the note goes with the line's last move
        : A note.         a note on the position as it stands
        stop              everyone passes until the sequence stops
        pass              one pass, which is how a player saves the Comet
        try 9C            a move that is not allowed, shown with the reason; also "try pass"
        slip 5D           another player's wrong card, shown as played, for the reader to find

    `fold=False` shows every pass as a step of its own, and `face_up=False` hides the other hands.
    With `settle=True` the reader gives each player's score at the end. `scores=False` hides the
    scores, for a reader who has not learnt them yet.

    `notes_only_for` names the deal that the notes were written for, such as "deal 3f2a9c". If the
    cards, the dealer or the rules are changed, a notebook hides the notes and says so. Anywhere
    else that raises a `CometError`, which gives the new deal's name. Without it, notes always show.
    """
    if not isinstance(hands, Mapping):
        raise CometError(f'Name each hand, like {{"Ann": "4H", "Bo": "5H"}}, not {quoted(hands)}.')
    given = zip(VARIANTS, (chips, points), strict=True)
    texts = {variant: both if text is None else text for variant, text in given}
    scripted = [
        (Game(variant, list(hands.values()), removed, dealer, house_rules, spare=spare), text)
        for variant, text in texts.items()
        if text is not None
    ]
    if not scripted:
        raise CometError("Give the moves as both=, chips= or points=.")
    scripts, names = follow_each(scripted, notes_only_for), list(hands)
    return Table(
        *scripts, names=names, title=title, fold=fold, face_up=face_up, settle=settle, scores=scores
    )


def gaps(title: str, leads: Cards, players: int = 4) -> ActivityWidget:
    """The pack with its gaps. These cards are led in turn, and the reader finds each stop."""
    config = {"title": str(title), "leads": parse_cards(leads), "players": check_players(players)}
    return ActivityWidget({"activity": "gaps", **config})
