"""Times the runner, the store, recommendation and large instances. Prints a Markdown table."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

TRIVIAL = """<experiment repetitions="1000">
  <set><generate id="routing" problem="tsp" sizes="10" count="{count}"/></set>
  <solver id="grh"/>
</experiment>"""


@dataclass
class Cost:
    answer: dict[str, Any]
    seconds: float
    cpu_seconds: float
    megabytes: float


class Bench:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        self.study = folder / "bench.podium"

    def call(self, *arguments: object) -> Cost:
        start = time.perf_counter()
        with subprocess.Popen([self.program, *map(str, arguments), "--json"],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            assert process.stdout is not None
            answer = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
        if "error" in answer:
            raise SystemExit(answer["error"])
        return Cost(answer, time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
                    usage.ru_maxrss / 1024)

    def generate(self, problem: str, size: int) -> str:
        cost = self.call("generate", "routing", "--set", f"problem={problem}", "--set",
                         f"sizes={size}", "--seed", 77, "--out", self.folder)
        return str(cost.answer["files"][0])

    def run_afresh(self, cores: int, *arguments: object) -> Cost:
        """The store's own thread must share those cores too."""
        available = os.sched_getaffinity(0)
        self.study.unlink(missing_ok=True)
        os.sched_setaffinity(0, sorted(available)[:cores])
        cost = self.call("run", *arguments, "--study", self.study, "--jobs", cores)
        os.sched_setaffinity(0, available)
        return cost


def show(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def time_cold_start(bench: Bench, data: Path) -> None:
    arguments = ["cold-start-benchmarks", "--data", data, "--set", "repetitions=1"]
    one, two = ([bench.run_afresh(cores, *arguments) for _ in range(7)] for cores in (1, 2))
    show("One repetition of `cold-start-benchmarks`, with reading and storing",
         f"{median(cost.cpu_seconds for cost in one):.2f} CPU s")
    ratio = median(cost.seconds for cost in one) / median(cost.seconds for cost in two)
    show("The same on two cores against one", f"{ratio:.2f} times as fast")


def time_trivial_runs(bench: Bench) -> None:
    experiment = bench.folder / "trivial.xml"
    experiment.write_text(TRIVIAL.format(count=1000))
    for cores, words in (1, "one core"), (2, "two cores"):
        cost = bench.run_afresh(cores, experiment)
        show(f"A million trivial runs on {words}",
             f"{cost.answer['runs_done'] / cost.seconds:,.0f} a second; {cost.megabytes:.0f} MB of "
             f"memory; a file of {bench.study.stat().st_size / 2**20:.0f} MB")
    cost = bench.call("run", bench.study)
    show("Finding that all of them are done", f"{cost.seconds:.2f} s")


def time_large_instances(bench: Bench) -> None:
    for problem, size in ("tsp", 100_000), ("cvrp", 30_000), ("cvrptw", 30_000):
        file = bench.generate(problem, size)
        short, long = (bench.call("solve", file, "--time", seconds) for seconds in (1, 10))
        excess = 100 * (short.answer["cost"] / long.answer["cost"] - 1)
        show(f"`solve --time 1` and `--time 10`, {problem.upper()} of size {size:,}",
             f"{short.seconds:.2f} s and {long.seconds:.2f} s; the first costs {excess:.1f} % "
             f"more; {long.megabytes:.0f} MB")


def time_recommendation(bench: Bench) -> None:
    for problem in "cvrp", "cvrptw":
        file = bench.generate(problem, 1000)
        seconds = median(bench.call("recommend", file).seconds for _ in range(11))
        show(f"`recommend`, {problem.upper()} with 1,000 customers", f"{1000 * seconds:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path("_build/src/cli/podium-cli"))
    parser.add_argument("--data", type=Path, help="the folder of benchmark sets")
    arguments = parser.parse_args()

    print("| What | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.cli, Path(folder))
        if arguments.data:
            time_cold_start(bench, arguments.data)
        time_trivial_runs(bench)
        time_recommendation(bench)
        time_large_instances(bench)


if __name__ == "__main__":
    main()
