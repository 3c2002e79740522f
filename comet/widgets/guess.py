"""The strategy chapter's questions and charts."""

from collections.abc import Mapping, Sequence
from html import escape
from numbers import Real

from comet.activities.learn.guess import bars, picture
from comet.engine.variants import check_players, find_variant
from comet.errors import CometError, quoted
from comet.views.chart import describe
from comet.views.picture import image
from comet.widgets.base import ActivityWidget, invitation


class Guess(ActivityWidget):
    """`at` is the variant and table size asked about. See `activities.learn.guess.Question`."""

    def __init__(
        self,
        question: str,
        *,
        study: str,
        at: tuple[str, int],
        series: Mapping[str, str],
        measure: str,
        verdict: str,
        unit: str = "",
        options: Sequence[float] = (),
    ) -> None:
        if not isinstance(series, Mapping) or not isinstance(at, tuple | list) or len(at) != 2:
            raise CometError('Give series={"Label": "name"}, and a table like at=("chips", 4).')
        if not isinstance(options, Sequence) or not all(isinstance(n, Real) for n in options):
            raise CometError(f"The options are a list of numbers, not {quoted(options)}.")
        words = {"question": question, "measure": measure, "unit": unit, "verdict": verdict}
        super().__init__(
            {"activity": "guess", "study": study, "options": [float(n) for n in options]}
            | {"variant": find_variant(at[0]).name, "players": check_players(at[1])}
            | {"series": {str(label): name for label, name in series.items()}}
            | {name: str(text) for name, text in words.items()}
        )

    def _still(self) -> str:
        state = self._session.state
        drawn = image(picture(state), describe(bars(state)))
        question = f"<p><b>{escape(state.asked.question)}</b></p>"
        return question + drawn + invitation("guess first, and to see other tables")
