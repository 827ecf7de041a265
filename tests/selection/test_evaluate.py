"""podium-cli evaluate, on made-up tables and on the public ASlib scenarios."""

import csv
import random
from collections import defaultdict
from pathlib import Path

import tap
from tap import cli

CUTOFF = 100


def write_times():
    """Run times where size tells which solver is quick. Returns them by instance and solver."""
    draw = random.Random(1)
    times, lines = {}, ["instance,size,a,b"]
    for number in range(60):
        size = draw.random()
        row = {"a": 150 * size * draw.uniform(0.5, 1.5), "b": 150 * (1 - size)}
        times[f"i{number}"] = row
        lines.append(f"i{number},{size},{row['a']},{row['b']}")
    Path("times.csv").write_text("\n".join(lines))
    return times


def evaluate(*options, status=0):
    return cli("evaluate", "times.csv", "--results", "a,b", "--minimize", *options, status=status)


def read_decisions():
    slices = defaultdict(list)
    with open("decisions.csv") as file:
        for row in csv.DictReader(file):
            slices[row["instance"]].append((row["solver"], row["seconds"]))
    return slices


def replay(slices, times):
    elapsed = 0
    for solver, seconds in slices:
        if times[solver] <= float(seconds) and elapsed + times[solver] <= CUTOFF:
            return elapsed + times[solver]
        elapsed += float(seconds)
    return 10 * CUTOFF


def test_decisions_replay_to_the_score():
    times = write_times()
    for options in [], ["--single"]:
        answer = evaluate("--cutoff", CUTOFF, "--decisions", "decisions.csv", *options)
        decisions = read_decisions()
        score = sum(replay(decisions[name], row) for name, row in times.items()) / len(times)
        assert abs(answer["score"] - score) < 1e-9
        assert answer["gap_closed"] > 0.8 and not answer["costs_charged"]
    assert all(len(slices) == 1 for slices in decisions.values())


def test_schedules_cost_little_where_features_tell_all():
    draw = random.Random(1)
    lines = ["instance," + ",".join(f"{kind}{j}" for kind in "fs" for j in range(10))]
    for number in range(400):
        x = [draw.random() for _ in range(10)]
        times = [10 ** (2 * x[j] + 2 * x[j - 1]) for j in range(10)]
        lines.append(",".join(map(str, [f"i{number}", *x, *times])))
    Path("wide.csv").write_text("\n".join(lines))
    command = ["evaluate", "wide.csv", "--results", "s*", "--cutoff", CUTOFF, "--folds", 2]
    assert cli(*command)["gap_closed"] > cli(*command, "--single")["gap_closed"] - 0.02


def test_quality_has_no_seconds():
    write_times()
    answer = evaluate("--selector", "oracle", "--decisions", "decisions.csv")
    assert answer["score"] == answer["vbs"] and answer["gap_closed"] == 1
    assert {slices[0][1] for slices in read_decisions().values()} == {""}


def test_a_mask_leaves_the_baselines_alone():
    write_times()
    whole = evaluate("--selector", "tree")
    masked = evaluate("--selector", "tree", "--missing", "mcar:0.5", "--treatment", "worst")
    assert (whole["vbs"], whole["sbs"]) == (masked["vbs"], masked["sbs"])
    assert masked["score"] > whole["score"]


def test_bad_options_are_named():
    write_times()
    for option, value, word in [("--missing", "0.25", "mcar:0.25"), ("--missing", "mcar:25", "25"),
                                ("--missing", "often:0.1", "mnar"), ("--selector", "best", "knn"),
                                ("--treatment", "mean", "median"), ("--set", "k=3", "auto"),
                                ("--treatment", "none,worst", "one value")]:
        assert word in evaluate(option, value, status=2)["error"], (option, value)


def test_baselines_match_the_reference():
    folder = tap.benchmarks() / "aslib"
    with open(folder / "baseline.csv") as file:
        for row in csv.DictReader(file):
            answer = cli("evaluate", folder / row["scenario"], "--selector", "single-best")
            assert f"{answer['vbs']:.6f} {answer['sbs']:.6f}" == f"{row['vbs']} {row['sbs']}", row


def test_a_scenario_without_folds():
    answer = cli("evaluate", tap.benchmarks() / "aslib" / "MACHINE-LEARNING-UCI-WEKA-DEFAULTS",
                 "--selector", "knn")
    assert answer["instances"] > 0 and answer["maximize"] and answer["score"] <= answer["vbs"]


def test_auto_beats_the_reference_forests():
    answer = cli("evaluate", tap.benchmarks() / "aslib" / "CPMP-2015")
    assert answer["schedules"] and answer["gap_closed"] > 0.6


tap.main()
