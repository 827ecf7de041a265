"""Whole studies through the command line, and what they must survive."""

import csv
import os
import random
import resource
import signal
import sqlite3
import subprocess
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import mean

from tap import CLI, SANITIZED, Skip, benchmarks, cli, main

HEADER = ("analysis,trained_on,selector,missing,rate,treatment,seed,fold,budget,instance,size,"
          "chosen,score,rho")


def write_experiment(count, iterations):
    Path("e.xml").write_text(f"""<experiment repetitions="2">
      <set><generate id="routing" problem="cvrp" sizes="15 30" count="{count}"/></set>
      <solver id="gh"/><solver id="ls"/><solver id="lns" iterations="{iterations}"/>
      <analysis name="cv" folds="4"><selector id="knn"/></analysis></experiment>""")


def results_of(study):
    files = cli("report", study, "--out", "report", "--format", "svg")["files"]
    assert all(Path(file).stat().st_size > 0 for file in files)
    return Path("report/results.csv").read_text()


def means(results, column, *keys, without=()):
    values = defaultdict(list)
    for row in csv.DictReader(results.splitlines()):
        if row[column] and row["instance"] not in without:
            values[tuple(row[key] for key in keys)].append(float(row[column]))
    return {key: mean(numbers) for key, numbers in values.items()}


def stored_runs(study):
    with closing(sqlite3.connect(study)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return set(database.execute("SELECT instance, setup, repetition, cost FROM runs"))


def start_run(study):
    return subprocess.Popen([CLI, "run", "e.xml", "--study", study], stdout=subprocess.DEVNULL,
                            stderr=subprocess.PIPE, text=True)


def wait_for_first_run(process, study):
    while not (Path(study).exists() and stored_runs(study)):
        assert process.poll() is None, "the run ended too soon for this test"
        time.sleep(0.02)


def test_jobs_do_not_change_results():
    write_experiment(16, 200)
    assert cli("run", "e.xml", "--study", "one.podium", "--jobs", 1)["runs_done"] == 80
    cli("run", "e.xml", "--study", "two.podium", "--jobs", 2)
    again = cli("run", "e.xml", "--study", "two.podium")
    assert (again["runs_done"], again["runs_reused"]) == (0, 80)
    results = results_of("one.podium")
    assert results.splitlines()[0] == HEADER and len(results.splitlines()) > 16 * 7
    assert results == results_of("two.podium") == results_of("two.podium")


def test_exports_read_back():
    write_experiment(16, 50)
    cli("run", "e.xml", "--study", "s.podium")
    cli("export", "s.podium", "--copy", "c.podium", "--experiment", "x", "--csv", "t.csv",
        "--aslib", "a")
    cli("export", "s.podium", "--copy", "100% é?#.podium")
    assert stored_runs("100% é?#.podium") == stored_runs("s.podium")
    cli("run", "x/experiment.xml", "--study", "x.podium")
    assert results_of("s.podium") == results_of("x.podium") == results_of("c.podium")
    assert cli("evaluate", "t.csv")["vbs"] == cli("evaluate", "a")["vbs"] > 0

    assert cli("run", "c.podium", "--set", "repetitions=3")["runs_done"] == 32
    assert [cli("merge", "s.podium", "c.podium")["runs_added"] for _ in range(2)] == [32, 0]


def test_a_study_behind_the_portal_is_read_and_written_through_a_copy():
    Path("doc").mkdir()
    portal = {"env": dict(os.environ, XDG_RUNTIME_DIR=os.getcwd())}
    write_experiment(4, 10)
    cli("run", "e.xml", "--study", "s.podium")
    cli("run", "e.xml", "--study", "more.podium", "--set", "repetitions=3")
    cli("export", "more.podium", "--copy", "doc/c.podium", **portal)
    assert cli("merge", "s.podium", "doc/c.podium", **portal)["runs_added"] == 8
    assert os.listdir("doc") == ["c.podium"] and os.listdir(".cache/podium") == []


def kill_until_done(study, dice, most):
    """Returns how often it killed the run."""
    kept = set()
    for kills in range(most):
        with start_run(study) as process:
            try:
                assert process.wait(dice.uniform(0, 0.45)) == 0, process.stderr.read()
                return kills
            except subprocess.TimeoutExpired:
                process.kill()
        if Path(study).exists():
            cli("export", study, "--copy", "opened.podium")
            assert kept <= (kept := stored_runs(study))
    cli("run", "e.xml", "--study", study)
    return most


def test_a_hundred_kills_lose_nothing():
    write_experiment(20 if SANITIZED else 400, 20000)
    cli("run", "e.xml", "--study", "calm.podium")
    calm, dice, left = results_of("calm.podium"), random.Random(1), 5 if SANITIZED else 100
    while left > 0:
        Path("killed.podium").unlink(missing_ok=True)
        left -= kill_until_done("killed.podium", dice, left)
        assert results_of("killed.podium") == calm


def test_a_running_study_refuses_a_writer_and_stops_cleanly():
    write_experiment(400, 200000)
    with start_run("s.podium") as process:
        try:
            wait_for_first_run(process, "s.podium")
            assert "is writing" in cli("run", "e.xml", "--study", "s.podium", status=1)["error"]
            cli("export", "s.podium", "--copy", "c.podium")
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait() == 1 and "Stopped" in process.stderr.read()
    left = cli("run", "s.podium", "--dry-run")
    assert left["runs_reused"] == len(stored_runs("s.podium")) == 2000 - left["runs_left"]


def test_a_full_disk_keeps_the_study():
    write_experiment(16, 10)
    cli("run", "e.xml", "--study", "s.podium")
    before, size = stored_runs("s.podium"), Path("s.podium").stat().st_size

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    more = ["run", "e.xml", "--study", "s.podium", "--set", "repetitions=100"]
    assert "full" in cli(*more, status=1, preexec_fn=fill_disk)["error"]
    assert stored_runs("s.podium") >= before
    assert cli(*more)["runs_left"] == 0


def test_too_many_runs_are_refused():
    write_experiment(4000, 10)
    answer = cli("run", "e.xml", "--study", "s.podium", "--set", "repetitions=10000", status=2)
    assert "at most" in answer["error"]


def run_benchmark_template(template):
    if SANITIZED:
        raise Skip("too slow under sanitizers")
    answer = cli("run", template, "--data", benchmarks(), "--study", "s.podium")
    assert answer["runs_failed"] == 0 and not answer["rejected"]
    return results_of("s.podium")


def test_the_routing_paper_is_matched():
    rho = means(run_benchmark_template("cold-start-benchmarks"), "rho", "selector", "trained_on")
    print("#", {key: round(value, 3) for key, value in rho.items()})
    for problem, published in [("cvrptw", 0.91), ("cvrp", 0.73), ("tsp", 0.71)]:
        assert rho["knn", problem] >= published
        assert rho["probed", problem] >= 0.95


def test_the_packing_paper_is_matched():
    results = run_benchmark_template("missing-values-benchmarks")
    usage = means(results, "score", "analysis", "selector", "rate")
    best_fit = usage["paper", "bf", "0"]
    assert abs(best_fit - 0.9397) < 1e-4
    assert abs(usage["paper", "mlp", "0"] - best_fit) < 0.005
    assert max(usage["first-listed", "mlp", "0"], usage["random-ties", "mlp", "0"]) < best_fit

    seen = {path.stem for path in (benchmarks() / "bpp" / "evolved" / "training").iterdir()}
    unseen = means(results, "score", "analysis", "selector", "rate", without=seen)
    best_fit, oracle = unseen["beyond", "bf", "0"], unseen["beyond", "oracle", "0"]
    for rate, least in [("0", 0.5), ("0.25", 0.45)]:
        assert (unseen["beyond", "forest", rate] - best_fit) / (oracle - best_fit) >= least


if __name__ == "__main__":
    main()
