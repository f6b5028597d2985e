"""`predict` on MUSAE's files with 95% of the labels removed: `python -m speed.predict facebook|github`."""

import argparse
import json
import tempfile
from pathlib import Path

import pandas as pd
import torch
from sklearn.metrics import balanced_accuracy_score
from torchmetrics.functional.classification import binary_calibration_error

from graphimb.data.real.musae import Facebook, GitHub
from speed.command import measure

SOURCES = {"facebook": Facebook(), "github": GitHub()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `graphimb predict`.")
    parser.add_argument("source", choices=SOURCES)
    parser.add_argument("--draw", type=int, default=0, help="the seed that picks the labels that are kept")
    options, passed_on = parser.parse_known_args()
    source = SOURCES[options.source]
    edges, features, targets = source.files()
    truth = pd.read_csv(targets, dtype=str)
    kept = truth.sample(frac=0.05, random_state=options.draw)
    with tempfile.TemporaryDirectory() as folder:
        labels, output = Path(folder, "labels.csv"), Path(folder, "predictions.csv")
        kept.to_csv(labels, index=False)
        files = [f"--edges={edges}", f"--features={features}", f"--labels={labels}", f"--output={output}"]
        run = measure(["predict", *files, f"--label-column={source.label_column}", "--json", *passed_on])
        predicted = pd.read_csv(output, dtype={"node": str, "label": str}, index_col="node")
    removed = truth.drop(kept.index).set_index("id")[source.label_column]
    predicted = predicted.loc[removed.index]
    confidence, right = (
        torch.tensor(c.to_numpy()) for c in (predicted.confidence, predicted.label == removed)
    )
    report = json.loads(run.output)
    print(f"{run.seconds:.0f} s, {run.cpu_seconds:.0f} CPU s, {run.memory}")
    print("Chosen:", ", ".join(each["method"] for each in report["chosen"]))
    print("Estimate: {:.1%} ({:.1%} to {:.1%})".format(report["balanced_accuracy"], *report["interval"]))
    print(f"On the removed labels: {balanced_accuracy_score(removed, predicted.label):.1%}")
    print(f"Calibration error, in 15 bins: {binary_calibration_error(confidence, right.long()):.3f}")


if __name__ == "__main__":
    main()
