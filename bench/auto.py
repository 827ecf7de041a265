#!/usr/bin/env python3
"""Compares `auto` with each strong routing solver on the public sets. Prints a Markdown table.

None of these instances is part of the built-in knowledge. A cell is the mean gap to the best known
cost in per cent, on one thread; the oracle takes the better solver for each run.
"""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

import routing

RIVALS = {"cvrp": ("sisr", "hgs"), "cvrptw": ("sisr", "hgs"), "tsp": ("eax", "lk")}


def run_case(cli: Path, solvers: tuple[str, ...], case: routing.Case) -> list[float]:
    gaps = []
    with tempfile.TemporaryDirectory() as folder:
        for solver in ("auto", *solvers):
            gap = routing.run_podium(cli, solver, case, case.budget, Path(folder)).gap
            if gap is None:
                raise SystemExit(f"{solver} found no solution for {case.file}")
            gaps.append(gap)
    return [*gaps, min(gaps[1:])]


def print_row(name: str, budget: str, runs: list[list[float]]) -> None:
    auto, *singles, oracle = (f"{mean(column):.3f}" for column in zip(*runs))
    named = [f"`{solver}` {gap}" for solver, gap in zip(RIVALS[name], singles)]
    print("| " + " | ".join([name.upper(), budget, auto, *named, oracle]) + " |", flush=True)


def compare(name: str, options: argparse.Namespace) -> None:
    instances = routing.list_instances(routing.PROBLEMS[name], options)
    mix = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for budget in options.budgets:
            cases = [routing.Case(file, best_known, budget, seed)
                     for file, best_known in instances for seed in options.seeds]
            runs = list(pool.map(lambda case: run_case(options.cli, RIVALS[name], case), cases))
            print_row(name, f"{budget:g}", runs)
            mix += runs
    print_row(name, "all", mix)


def main() -> None:
    parser = routing.make_parser(__doc__)
    parser.set_defaults(budgets=[0.25, 1, 4])
    options = parser.parse_args()
    print("| Problem | Seconds | `auto` | One solver | The other | Oracle |\n|---|" + "--:|" * 5)
    for name in options.problems:
        compare(name, options)


if __name__ == "__main__":
    main()
