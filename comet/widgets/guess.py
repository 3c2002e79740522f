"""The strategy chapter's questions and charts."""

from collections.abc import Mapping, Sequence
from html import escape
from numbers import Real

from comet.activities.lessons import guess
from comet.engine.variants import check_players, find_variant
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.views.chart import describe
from comet.views.picture import image
from comet.widgets.base import ActivityWidget, invitation


class Chart(ActivityWidget):
    """A study's `series`, each under its label. It opens on the variant and table size in `at`."""

    def __init__(
        self,
        measure: str,
        *,
        study: str,
        at: tuple[str, int],
        series: Mapping[str, str],
        unit: str = "",
    ) -> None:
        super().__init__(_charting(measure, study, at, series, unit))

    def _still(self) -> str:
        state = self._session.state
        title = f"{guess.table_of(state)}. {guess.caption(state)}"
        return _titled(title, state) + invitation("see other tables")


class Guess(ActivityWidget):
    """A question about the table in `at`, and then its `Chart`.

    The reader picks one of `options` for the first series or, with none, the highest series.
    """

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
        if not isinstance(options, Sequence) or not all(isinstance(n, Real) for n in options):
            raise CometError(f"The options are a list of numbers, not {quoted(options)}.")
        super().__init__(
            _charting(measure, study, at, series, unit)
            | {"question": str(question), "verdict": str(verdict)}
            | {"options": [float(n) for n in options]}
        )

    def _still(self) -> str:
        state = self._session.state
        picture = _titled(state.finding.question, state)
        return picture + invitation("guess first, and to see other tables")


def _charting(
    measure: str, study: str, at: tuple[str, int], series: Mapping[str, str], unit: str
) -> Json:
    if not isinstance(series, Mapping) or not isinstance(at, tuple | list) or len(at) != 2:
        raise CometError('Give series={"Label": "name"}, and a table like at=("chips", 4).')
    return {
        "activity": "guess",
        "study": study,
        "series": {str(label): name for label, name in series.items()},
        "measure": str(measure),
        "unit": str(unit),
        "variant": find_variant(at[0]).name,
        "players": check_players(at[1]),
    }


def _titled(title: str, state: guess.State) -> str:
    drawn = image(guess.picture(state), describe(guess.bars(state)))
    return f"<p><b>{escape(title)}</b></p>{drawn}"
