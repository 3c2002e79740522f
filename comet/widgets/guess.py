"""The strategy chapter's questions and charts."""

from collections.abc import Mapping, Sequence

from comet.activities.guess import picture
from comet.stored import Json
from comet.widgets.base import ActivityWidget


class Guess(ActivityWidget):
    """`at` is the variant and table size asked about. See `comet.activities.guess.Question`."""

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
        words = {"question": question, "measure": measure, "unit": unit, "verdict": verdict}
        data = {"study": study, "series": dict(series), "variant": at[0], "players": at[1]}
        super().__init__({"activity": "guess", "options": list(options), **words, **data})

    def _without_kernel(self, text: str) -> Json:
        return {"image/svg+xml": picture(self._session.state)}
