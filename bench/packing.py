#!/usr/bin/python3
"""Measures packing through podium-cli, and prints Markdown tables.

heuristics  the time of each one-pass heuristic on a million items, reading included
search      how often bin-search reaches the optimum within its time limit
selection   how much of the gap from best fit to the oracle the packing features let a forest close
"""

import argparse
import csv
import json
import random
import resource
import statistics
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

ROOT = Path(__file__).resolve().parents[1]
HEURISTICS = ["ff", "bf", "wf", "awf", "ffd", "bfd"]

EXPERIMENT = """<experiment>
  <set name="training"><files path="bpp/evolved/training"/></set>
  <set name="test"><files path="bpp/evolved/test"/></set>
  <solver id="ff"/><solver id="bf"/><solver id="wf"/><solver id="awf" rule="{rule}"/>
  <analysis name="forest" train="training" test="test" features="basic distribution order"
            missing="mcar" rates="0 0.25" treatments="observed" seeds="20">
    <selector id="forest"/>
  </analysis>
</experiment>
"""


@dataclass
class Case:
    family: str
    path: Path
    optimum: Optional[int]  # None: judged against the solver's own lower bound


def call(options: argparse.Namespace, *arguments: object) -> Any:
    """Runs podium-cli on one core. Its answer gains the CPU seconds of the whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([options.cli, *map(str, arguments), "--jobs", "1", "--json"],
                          check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return {**json.loads(done.stdout), "cpu": cpu}


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")
    print()


def generate(options: argparse.Namespace, folder: Path, count: int,
             **settings: object) -> list[Path]:
    out = Path(tempfile.mkdtemp(dir=folder))
    words = [word for name, value in settings.items() for word in ("--set", f"{name}={value}")]
    call(options, "generate", "packing", "--out", out, "--count", count,
         "--seed", options.seed, *words)
    return sorted(out.iterdir())


def measure_heuristics(options: argparse.Namespace, folder: Path) -> None:
    rows = []
    for capacity, smallest, largest in (150, 20, 100), (10**9, 1, 10**9):
        [path] = generate(options, folder, 1, sizes=options.items, capacity=capacity,
                          smallest=smallest, largest=largest)
        seconds = [call(options, "solve", path, "--solver", name)["cpu"] for name in HEURISTICS]
        rows.append([f"{options.items:,} items of {smallest} to {largest:,}",
                     *(f"{value:.2f} s" for value in seconds)])
    print_table(["Instance", *HEURISTICS], rows)


def list_public(data: Path) -> Iterator[Case]:
    with open(data / "best-known.csv", newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table):
            family = Path(row["file"]).parent.name
            if family in ("falkenauer", "scholl", "hard28"):
                yield Case(f"{family.capitalize()}, public", data / row["file"], int(row["cost"]))


def list_generated(options: argparse.Namespace, folder: Path) -> Iterator[Case]:
    """New instances by the published recipes of each family."""
    count = options.count
    for path in generate(options, folder, count, families="triplets", sizes="60 120 249 501"):
        yield Case("Triplets, new", path, int(path.read_text().split()[0]) // 3)
    for path in generate(options, folder, count, sizes="120 250 500 1000"):
        yield Case("Uniform, new", path, None)

    draw = random.Random(options.seed)
    for index in range(count):
        size = (50, 100, 200, 500)[index % 4]
        mean, spread = 1000 / draw.choice([3, 5, 7, 9]), draw.choice([0.2, 0.5, 0.9])
        recipes = {
            "Scholl 1": (size, draw.choice([100, 120, 150]), draw.choice([1, 20, 30]), 100),
            "Scholl 2": (size, 1000, round(mean * (1 - spread)), round(mean * (1 + spread))),
            "Scholl 3": (200, 100000, 20000, 35000),
        }
        for family, (items, capacity, smallest, largest) in recipes.items():
            path = folder / f"{family} {index}.bpp"
            weights = [draw.randint(smallest, largest) for _ in range(items)]
            path.write_text("\n".join(map(str, [items, capacity, *weights])))
            yield Case(f"{family}, new", path, None)


def measure_search(options: argparse.Namespace, folder: Path) -> None:
    cases = [*(list_public(options.data) if options.data.is_dir() else []),
             *list_generated(options, folder)]
    results: dict[str, list[tuple[int, bool, float]]] = defaultdict(list)
    for case in cases:
        answer = call(options, "solve", case.path, "--solver", "bin-search", "--time", options.time)
        excess = round(answer["cost"] - (case.optimum or answer["lower_bound"]))
        results[case.family].append((excess, answer["optimal"], answer["cpu"]))
    print_table(
        ["Family", "Files", "Optimal", "Proved", "Most bins over", "Mean CPU time"],
        [[family, str(len(runs)), str(sum(run[0] == 0 for run in runs)),
          str(sum(run[1] for run in runs)), str(max(run[0] for run in runs)),
          f"{statistics.mean(run[2] for run in runs):.3f} s"]
         for family, runs in sorted(results.items())])


def measure_selection(options: argparse.Namespace, folder: Path) -> None:
    seen = {path.read_bytes() for path in (options.data / "bpp/evolved/training").iterdir()}
    unseen = {path.stem for path in (options.data / "bpp/evolved/test").iterdir()
              if path.read_bytes() not in seen}
    rows = []
    for rule in "second", "tables":
        experiment, study = folder / f"{rule}.xml", folder / f"{rule}.podium"
        experiment.write_text(EXPERIMENT.format(rule=rule))
        call(options, "run", experiment, "--study", study, "--data", options.data)
        call(options, "report", study, "--out", folder / rule, "--format", "svg")
        scores = defaultdict(list)
        with open(folder / rule / "results.csv", newline="", encoding="utf-8") as table:
            for row in csv.DictReader(table):
                if row["instance"] in unseen:
                    scores[row["selector"], float(row["rate"] or 0)].append(float(row["score"]))
        mean = {key: statistics.mean(values) for key, values in scores.items()}
        gap = mean["oracle", 0] - mean["bf", 0]
        rows.append([rule, str(len(unseen)), *(
            f"{(mean['forest', rate] - mean['bf', 0]) / gap:.3f}" for rate in (0, 0.25))])
    print_table(["AWF rule", "Unseen instances", "Gap closed", "At 25 % MCAR"], rows)


def main() -> None:
    parts = {"heuristics": measure_heuristics, "search": measure_search,
             "selection": measure_selection}
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--cli", type=Path, default=ROOT / "_build/src/cli/podium-cli")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data",
                        help="the public benchmark files")
    parser.add_argument("--items", type=int, default=1000000)
    parser.add_argument("--count", type=int, default=40, help="new instances of each family")
    parser.add_argument("--time", type=float, default=1, help="seconds for each search")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, measure in parts.items():
            if options.only in (None, name):
                measure(options, Path(folder))


if __name__ == "__main__":
    main()
