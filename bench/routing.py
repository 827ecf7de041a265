#!/usr/bin/env python3
"""Runs Podium beside the routing solvers found on PATH, and prints a Markdown table.

Times are processor seconds, start-up included. Podium gets a share of the time that a peer was
measured to take. Every solution, a peer's too, is judged by `podium-cli check`.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# One run of Podium also stands beside a peer that allows up to this much more time.
SHARING_MARGIN = 1.12

# FILO2 has no time limit. It does about this many iterations in a second.
FILO2_ITERATIONS_PER_SECOND = 3500

SOLOMON_COLUMNS = [
    ("NODE_COORD", 1, 3),
    ("DEMAND", 3, 4),
    ("TIME_WINDOW", 4, 6),
    ("SERVICE_TIME", 6, 7),
]


@dataclass(frozen=True)
class Case:
    file: Path
    best_known: float
    budget: float
    seed: int


@dataclass(frozen=True)
class Result:
    gap: float | None  # in per cent; None without a feasible solution
    seconds: float


Command = list[str | Path]

# Given a case and a scratch folder: the command, and the file in which it leaves its solution.
Preparation = Callable[[Case, Path], tuple[Command, Path]]


def prepare_hgs(case: Case, folder: Path) -> tuple[Command, Path]:
    out = folder / "hgs.sol"
    settings = ["-t", f"{case.budget}", "-seed", f"{case.seed}", "-log", "0"]
    return ["hgs", case.file, out, *settings], out


def prepare_filo2(case: Case, folder: Path) -> tuple[Command, Path]:
    iterations = round(case.budget * FILO2_ITERATIONS_PER_SECOND)
    command: Command = ["filo2", case.file, "--coreopt-iterations", f"{iterations}"]
    command += ["--seed", f"{case.seed}", "--outpath", f"{folder}/"]
    return command, folder / f"{case.file.name}_seed-{case.seed}.vrp.sol"


def write_as_vrplib(solomon: Path, out: Path) -> None:
    lines = [line.split() for line in solomon.read_text().splitlines()]
    (vehicles, capacity), *nodes = [row for row in lines[1:] if row and row[0].isdigit()]
    text = ["TYPE : VRPTW", f"DIMENSION : {len(nodes)}", f"VEHICLES : {vehicles}"]
    text += [f"CAPACITY : {capacity}", "EDGE_WEIGHT_TYPE : EUC_2D"]
    for name, first, end in SOLOMON_COLUMNS:
        text.append(f"{name}_SECTION")
        text += [" ".join([str(i), *node[first:end]]) for i, node in enumerate(nodes, 1)]
    out.write_text("\n".join([*text, "DEPOT_SECTION", "1", "-1", "EOF", ""]))


def prepare_pyvrp(case: Case, folder: Path) -> tuple[Command, Path]:
    file, rounding = case.file, "round"
    if file.suffix == ".txt":
        file, rounding = folder / f"{file.stem}.vrp", "dimacs"
        write_as_vrplib(case.file, file)
    command: Command = ["pyvrp", file, "--seed", f"{case.seed}", "--max_runtime", f"{case.budget}"]
    return [*command, "--round_func", rounding, "--sol_dir", folder], folder / f"{file.stem}.sol"


def prepare_lkh(case: Case, folder: Path) -> tuple[Command, Path]:
    out, parameters = folder / "lkh.tour", folder / "lkh.par"
    settings = {
        "PROBLEM_FILE": case.file,
        "TOUR_FILE": out,
        "SEED": case.seed,
        "RUNS": 1000000,
        "TOTAL_TIME_LIMIT": case.budget,
        "CANDIDATE_SET_TYPE": "POPMUSIC",
        "POPMUSIC_SOLUTIONS": 10,
        "INITIAL_PERIOD": 100,
        "TRACE_LEVEL": 0,
    }
    parameters.write_text("".join(f"{key} = {value}\n" for key, value in settings.items()))
    return ["LKH", parameters], out


PEERS: dict[str, Preparation] = {
    "hgs": prepare_hgs,
    "pyvrp": prepare_pyvrp,
    "filo2": prepare_filo2,
    "LKH": prepare_lkh,
}


@dataclass(frozen=True)
class Problem:
    patterns: tuple[str, ...]
    sizes: range
    peers: tuple[str, ...]
    shares: tuple[float, ...]  # of a peer's time, which Podium gets


ANY_SIZE = range(sys.maxsize)

PROBLEMS = {
    "cvrp": Problem(("uchoa-x/*.vrp",), ANY_SIZE, ("hgs", "pyvrp", "filo2"), (0.5,)),
    "cvrptw": Problem(("solomon/100/*.txt", "homberger/*/*.txt"), ANY_SIZE, ("pyvrp",), (0.25,)),
    "tsp": Problem(("tsplib/*.tsp",), range(200, 8001), ("LKH",), (1, 0.5)),
}

# Its fixed edge makes it another problem.
LEFT_OUT = {"linhp318"}


def list_instances(problem: Problem, options: argparse.Namespace) -> list[tuple[Path, float]]:
    """The files with their best known costs, by size."""
    with open(options.data / "best-known.csv", newline="") as table:
        rows = {
            Path(row["file"]): (int(row["nodes_or_items"]), float(row["cost"]))
            for row in csv.DictReader(table)
            if any(Path(row["file"]).match(pattern) for pattern in problem.patterns)
        }
    files = sorted(
        (file for file in rows if rows[file][0] in problem.sizes and file.stem not in LEFT_OUT),
        key=lambda file: (rows[file][0], file),
    )
    if options.instances:
        files = [file for file in files if file.stem in options.instances]
    if options.sample and options.sample < len(files):
        step = len(files) / options.sample
        files = [files[int((i + 1) * step - 0.5)] for i in range(options.sample)]
    return [((options.data / file).resolve(), rows[file][1]) for file in files]


def measure(cli: Path, case: Case, command: Command, solution: Path) -> Result:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    seconds = usage.ru_utime + usage.ru_stime
    check = subprocess.run([cli, "check", case.file, solution, "--json"], capture_output=True)
    if check.returncode != 0:
        return Result(None, seconds)
    return Result(100 * (json.loads(check.stdout)["cost"] / case.best_known - 1), seconds)


def run_podium(cli: Path, solver: str, case: Case, seconds: float, folder: Path) -> Result:
    out = folder / f"{solver}-{seconds}.sol"
    command: Command = [cli, "solve", case.file, "--jobs", "1", "--time", f"{seconds:.3f}"]
    command += ["--seed", f"{case.seed}", "--solver", solver, "-o", out, "--json"]
    return measure(cli, case, command, out)


# The peer, its budget and Podium's share; then the peer's result and Podium's.
Duel = tuple[tuple[str, float, float], Result, Result]


def run_case(
    options: argparse.Namespace, peers: list[str], shares: list[float], case: Case
) -> list[Duel]:
    duels = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        theirs = {peer: measure(options.cli, case, *PEERS[peer](case, folder)) for peer in peers}
        allowances = [
            (theirs[peer].seconds * share, peer, share) for peer in peers for share in shares
        ]
        given, ours = 0.0, Result(None, 0)
        for seconds, peer, share in sorted(allowances):
            if seconds > given * SHARING_MARGIN:
                given = seconds
                ours = run_podium(options.cli, options.solver, case, seconds, folder)
            duels.append(((peer, case.budget, share), theirs[peer], ours))
            print(
                f"{case.file.stem}, seed {case.seed}: {peer} {describe(theirs[peer])}, "
                f"Podium {describe(ours)}",
                file=sys.stderr,
            )
    return duels


def describe(result: Result) -> str:
    gap = "no solution" if result.gap is None else f"{result.gap:.3f} %"
    return f"{gap} in {result.seconds:.2f} s"


def format_mean(values: list[float], digits: int) -> str:
    return f"{statistics.mean(values):.{digits}f}" if values else "-"


def print_rows(name: str, duels: list[Duel]) -> None:
    """The gaps are means over the runs in which both found a solution."""
    groups: dict[tuple[str, float, float], list[tuple[Result, Result]]] = defaultdict(list)
    for key, theirs, ours in duels:
        groups[key].append((theirs, ours))
    for (peer, budget, share), pairs in sorted(groups.items()):
        gaps = [(a.gap, b.gap) for a, b in pairs if a.gap is not None and b.gap is not None]
        cells = [name.upper(), peer, f"{budget:g}", f"{share:g}", f"{len(pairs)}"]
        for side in (0, 1):
            cells.append(format_mean([pair[side].seconds for pair in pairs], 2))
            cells.append(format_mean([pair[side] for pair in gaps], 3))
            cells.append(f"{sum(pair[side].gap is None for pair in pairs)}")
        print("| " + " | ".join(cells) + " |", flush=True)


def compare(name: str, options: argparse.Namespace) -> None:
    problem = PROBLEMS[name]
    peers = [peer for peer in problem.peers if peer in options.peers]
    shares = options.shares or list(problem.shares)
    cases = [
        Case(file, best_known, budget, seed)
        for file, best_known in list_instances(problem, options)
        for budget in options.budgets
        for seed in options.seeds
    ]
    with ThreadPoolExecutor(options.jobs) as pool:
        results = pool.map(lambda case: run_case(options, peers, shares, case), cases)
        print_rows(name, [duel for duels in results for duel in duels])


def make_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--data", type=Path, required=True, help="the benchmark folder, with best-known.csv")
    add("--cli", type=Path, default=ROOT / "_build/src/cli/podium-cli", help="Podium's program")
    add("--problems", nargs="+", choices=PROBLEMS, default=list(PROBLEMS))
    add("--budgets", nargs="+", type=float, default=[1, 10], help="in seconds")
    add("--seeds", nargs="+", type=int, default=[1, 2, 3])
    add("--instances", nargs="+", metavar="NAME", help="only these instances")
    add("--sample", type=int, metavar="N", help="only N instances a problem, spread over the sizes")
    add("--jobs", type=int, default=1, help="runs at a time; keep it within the idle cores")
    return parser


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--solver", default="auto", help="Podium's solver")
    parser.add_argument("--peers", nargs="+", choices=PEERS, default=list(PEERS))
    parser.add_argument("--shares", nargs="+", type=float, help="Podium's shares of a peer's time")
    options = parser.parse_args()
    for peer in options.peers:
        if shutil.which(peer) is None:
            print(f"{peer} is not on PATH and is left out.\n")
    options.peers = [peer for peer in options.peers if shutil.which(peer)]
    print(
        "| Problem | Peer | Budget (s) | Podium's share | Runs | Peer time (s) | Peer gap (%) "
        "| Peer failures | Podium time (s) | Podium gap (%) | Podium failures |"
    )
    print("|---|---|" + "--:|" * 9)
    for name in options.problems:
        compare(name, options)


if __name__ == "__main__":
    main()
