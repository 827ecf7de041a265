#!/usr/bin/env python3
"""Fits the paper's perceptron with Podium and with scikit-learn, on the same data and one thread.

Run it with a Python that has scikit-learn.
"""

import argparse
import csv
import subprocess
import time
import warnings
from pathlib import Path
from statistics import mean, median

import sklearn
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

FEATURES = ["LENGTH", "SMALL", "LARGE"]
SOLVERS = ["FFIT", "BFIT", "WFIT", "AWFIT"]
Fits = list[tuple[float, float]]  # seconds and loss


def fit_podium(program: Path, x: list[list[float]], y: list[int], seeds: int) -> Fits:
    text = "".join(" ".join(map(str, [*row, label])) + "\n" for row, label in zip(x, y))
    done = subprocess.run([program, str(seeds)], input=text, capture_output=True, text=True,
                          check=True)
    return [(float(a), float(b)) for a, b in map(str.split, done.stdout.splitlines())]


def fit_sklearn(x: list[list[float]], y: list[int], seeds: int) -> Fits:
    fits = []
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for seed in range(1, seeds + 1):
            model = MLPClassifier((12, 10, 6), solver="lbfgs", random_state=seed)
            start = time.process_time()
            model.fit(x, y)
            fits.append((time.process_time() - start, model.loss_))
    return fits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="training.csv of the public packing set")
    parser.add_argument("--program", type=Path, default=Path("_build/bench/bench-perceptron"))
    parser.add_argument("--seeds", type=int, default=200)
    options = parser.parse_args()

    with options.table.open() as file:
        rows = list(csv.DictReader(file))
    x = [[float(row[name]) for name in FEATURES] for row in rows]
    y = [SOLVERS.index(row["BEST"]) for row in rows]
    ours = fit_podium(options.program, x, y, options.seeds)
    theirs = fit_sklearn(x, y, options.seeds)

    print("| Perceptron | Mean time of a fit | Speed | Median loss |\n|---|--:|--:|--:|")
    for name, fits in ("Podium", ours), (f"scikit-learn {sklearn.__version__}", theirs):
        seconds = mean(fit[0] for fit in fits)
        speed = mean(fit[0] for fit in theirs) / seconds
        print(f"| {name} | {1000 * seconds:.2f} ms | {speed:.1f} x "
              f"| {median(fit[1] for fit in fits):.4f} |")


if __name__ == "__main__":
    main()
