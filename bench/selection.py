#!/usr/bin/env python3
"""Measures Podium's selectors: quality and speed on ASlib scenarios, and memory at scale."""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

VARIANTS: dict[str, list[str]] = {
    "forest": ["--selector", "forest"],
    "pairwise": ["--selector", "pairwise"],
    "auto, one solver": ["--single"],
    "auto": [],
    "auto, half missing": ["--missing", "mcar:0.5"],
}


@dataclass
class Outcome:
    gap_closed: float
    cpu_seconds: float
    megabytes: float = 0


def evaluate(cli: Path, scenario: Path, options: list[str]) -> Outcome:
    """Its time includes reading the scenario."""
    command = [str(cli.resolve()), "evaluate", str(scenario), "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        answer = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(answer["error"])
    return Outcome(answer["gap_closed"], usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def evaluate_seeds(cli: Path, scenario: Path, options: list[str], seeds: int) -> Outcome:
    runs = [evaluate(cli, scenario, [*options, "--jobs", "1", "--seed", str(seed)])
            for seed in range(1, seeds + 1)]
    return Outcome(mean(run.gap_closed for run in runs), mean(run.cpu_seconds for run in runs))


def run_baseline(python: str, script: Path, scenarios: list[Path]) -> list[Outcome]:
    """Its time is that of training and predicting alone."""
    done = subprocess.run([python, script, "--pairwise-limit", "0", *scenarios],
                          stdout=subprocess.PIPE, text=True, check=True)
    return [Outcome(float(row["regression_gap_closed"]), float(row["regression_cpu_s"]))
            for row in csv.DictReader(done.stdout.splitlines())]


def print_row(title: str, cells: list[str]) -> None:
    print("| " + " | ".join([title, *cells]) + " |")


def compare(options: argparse.Namespace) -> None:
    scenarios = [path for path in options.scenarios if (path / "cv.arff").exists()]
    columns = {}
    if options.baseline:
        columns["scikit-learn"] = run_baseline(options.python, options.baseline, scenarios)
    for name in options.variant or VARIANTS:
        columns[name] = [evaluate_seeds(options.cli, path, VARIANTS[name], options.seeds)
                         for path in scenarios]

    print_row("Gap closed", list(columns))
    print("|---|" + "--:|" * len(columns))
    for index, path in enumerate(scenarios):
        print_row(path.name, [f"{column[index].gap_closed:.2f}" for column in columns.values()])
    print_row("Mean", [f"{mean(run.gap_closed for run in column):.3f}"
                       for column in columns.values()])
    seconds = [sum(run.cpu_seconds for run in column) for column in columns.values()]
    print_row("CPU seconds, one thread", [f"{total:.1f}" for total in seconds])
    if options.baseline:
        print_row("Speed", [f"{seconds[0] / total:.1f} x" for total in seconds])


def write_large_table(path: Path, rows: int, features: int, solvers: int) -> None:
    """Each solver's run time follows two features, with noise."""
    draw = random.Random(1)
    with path.open("w") as file:
        print("instance", *(f"f{j}" for j in range(features)), *(f"s{j}" for j in range(solvers)),
              sep=",", file=file)
        for row in range(rows):
            x = [draw.random() for _ in range(features)]
            times = [10 ** (2 * x[j] + 2 * x[j + 1] + draw.gauss(0, 0.3)) for j in range(solvers)]
            print(f"i{row}", *(f"{value:.5g}" for value in x + times), sep=",", file=file)


def measure_scale(options: argparse.Namespace) -> None:
    print(f"\n| {options.rows} instances, 100 features, 20 solvers, {options.folds} folds "
          "| Gap closed | CPU seconds | Peak memory |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "large.csv"
        write_large_table(table, options.rows, 100, 20)
        for name in options.variant or ["auto"]:
            run = evaluate(options.cli, table, [*VARIANTS[name], "--results", "s*", "--cutoff",
                                                "100", "--folds", str(options.folds)])
            print_row(name, [f"{run.gap_closed:.2f}", f"{run.cpu_seconds:.0f}",
                             f"{run.megabytes:.0f} MB"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", type=Path, help="ASlib folders")
    parser.add_argument("--cli", type=Path, default=Path("_build/src/cli/podium-cli"))
    parser.add_argument("--baseline", type=Path, metavar="SCRIPT",
                        help="a scikit-learn baseline that prints, as CSV, regression_gap_closed "
                             "and regression_cpu_s for each scenario")
    parser.add_argument("--python", default=sys.executable, help="the Python that runs it")
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="default: all")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--rows", type=int, default=0, help="also train on a table this long")
    parser.add_argument("--folds", type=int, default=10, help="of that table")
    options = parser.parse_args()
    if not options.scenarios and not options.rows:
        parser.error("name some scenarios, or give --rows")
    if options.scenarios:
        compare(options)
    if options.rows:
        measure_scale(options)


if __name__ == "__main__":
    main()
