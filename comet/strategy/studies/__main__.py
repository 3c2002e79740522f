"""Run the studies again and store their figures in the package."""

import argparse
import json
import sys
from pathlib import Path

from comet.strategy import batches
from comet.strategy.studies import stored
from comet.strategy.studies.plan import plan

DATA = Path(__file__).parent / "data"


def main(arguments: list[str] | None = None) -> None:
    runs = list(plan())
    names = list(dict.fromkeys(run.experiment for run in runs))
    parser = argparse.ArgumentParser("python -m comet.strategy.studies", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="experiments")
    parser.add_argument("--players", type=int, help="keep the figures for other table sizes")
    parser.add_argument("--workers", type=int, default=batches.cores(), help="processes")
    options = parser.parse_args(arguments)
    if not 1 <= options.workers <= batches.MAX_WORKERS:
        parser.error(f"--workers must be from 1 to {batches.MAX_WORKERS}")
    with batches.processes(options.workers) as pool:
        for name in options.only:
            own = [run for run in runs if run.experiment == name]
            lines = []
            for place, run in enumerate(own):
                if options.players in (None, run.players):
                    print(f"{name}: {place + 1} of {len(own)}", file=sys.stderr)
                    lines.append(json.dumps(run.measure(pool)))
                else:
                    lines.append(json.dumps(stored(name)[place]))
            text = "[\n" + ",\n".join(lines) + "\n]\n"
            (DATA / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
