"""The CPU time and peak memory of `read_graph` on generated CSV files of growing size.

python -m speed.reading wide 5000 20000      # 100 rows, and this many columns of features
python -m speed.reading edges 5000000        # this many random edges, with ten edges per node
python -m speed.reading transfers 5000000    # likewise, with an amount and a time on each edge
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv


def write(kind: str, size: int, folder: Path) -> int:
    """Writes the three files, and returns their number of cells."""
    rng = np.random.default_rng(0)
    nodes, edges, width = (100, 1000, size) if kind == "wide" else (size // 10, size, 2)
    tables: dict[str, dict[str, np.ndarray]] = {
        "edges": {name: rng.integers(0, nodes, edges) for name in ("source", "target")},
        "labels": {"id": np.arange(0, nodes, 2), "label": rng.integers(0, 3, (nodes + 1) // 2)},
        "features": {"id": np.arange(nodes)}
        | {f"x{i}": rng.normal(size=nodes).round(3) for i in range(width)},
    }
    if kind == "transfers":
        times = rng.integers(1_760_000_000, 1_770_000_000, edges).astype("datetime64[s]")
        tables["edges"] |= {"amount": rng.lognormal(3, 1, edges).round(2), "time": times}
    for name, columns in tables.items():
        csv.write_csv(pa.table(columns), folder / f"{name}.csv")
    return sum(len(column) for columns in tables.values() for column in columns.values())


def measure(folder: Path) -> tuple[float, float]:
    """The CPU seconds without the imports, and the peak memory of the process in GB."""
    from graphimb import read_graph

    start = time.process_time()
    read_graph(edges=folder / "edges.csv", labels=folder / "labels.csv", features=folder / "features.csv")
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=["wide", "edges", "transfers"])
    parser.add_argument("sizes", type=int, nargs="+")
    options = parser.parse_args()
    print("| Size | Cells | CPU seconds | Microseconds per cell | Peak memory (GB) |\n|--:|--:|--:|--:|--:|")
    for size in options.sizes:
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
        with tempfile.TemporaryDirectory() as folder, pool:
            cells = pool.submit(write, options.kind, size, Path(folder)).result()
            seconds, memory = pool.submit(measure, Path(folder)).result()
        print(f"| {size:,} | {cells:,} | {seconds:.1f} | {1e6 * seconds / cells:.2f} | {memory:.1f} |")


if __name__ == "__main__":
    main()
