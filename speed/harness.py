"""Times a tuned suite with one and with two workers, and reports the time that is spent outside training."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from speed.command import measure

SUITE = [
    "--dataset=cora",
    "--dataset=citeseer",
    "--split=step:10",
    "--method=gcn",
    "--method=gat",
    "--method=sage",
    "--method=appnp+self-training",
    "--method=gcn+graphens",
    "--method=gcn+balanced-softmax+tam",
    "--trials=13",
    "--seeds=2",
]


def main() -> None:
    """Run `SUITE`, or the command-line arguments if there are any."""
    print("| Workers | Seconds | In `Trainer.fit` | The rest | Gain |\n|--:|--:|--:|--:|--:|")
    seconds = []
    for jobs in (1, 2):
        with tempfile.TemporaryDirectory() as out:
            seconds.append(
                measure(
                    ["run", *(sys.argv[1:] or SUITE), "--retrain", "--json", f"--jobs={jobs}", f"--out={out}"]
                ).seconds
            )
            with closing(sqlite3.connect(Path(out, "fits.db"))) as journal:
                training = (
                    sum(json.loads(fit)["fit_seconds"] for (fit,) in journal.execute("SELECT fit FROM fits"))
                    / jobs
                )
        rest, gain = 1 - training / seconds[-1], seconds[0] / seconds[-1]
        print(f"| {jobs} | {seconds[-1]:.0f} | {training:.0f} | {rest:.1%} | {gain:.2f}x |", flush=True)


if __name__ == "__main__":
    main()
