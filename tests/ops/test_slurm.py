"""Runs studies on real slurmctld, slurmd and munged."""

import signal
import subprocess
from pathlib import Path

import tap
from cluster import ask, cluster, tasks, wait
from tap import CLI, cli

N_RUNS = 36
STUDY = "it's 100%a.podium"
EXPERIMENT = """<experiment>
  <set name="all"><generate id="routing" problem="tsp" sizes="10 14" count="12" seed="1"/></set>
  <solver id="gh"/>
  <solver id="grasp"/>
  <solver id="external" command="./gate {seed} {instance} %s" answer="number" seconds="600"/>
  <analysis name="knn"><selector id="knn"/></analysis>
</experiment>"""
# The first run of each task passes; after that, a closed gate holds the tasks midway.
GATE = """#!/bin/sh
if [ -e "$3/passed-$SLURM_JOB_ID" ]; then
  touch "$3/held-$SLURM_JOB_ID"
  while [ -e "$3/closed" ]; do sleep 0.1; done
fi
touch "$3/passed-$SLURM_JOB_ID"
echo $(($1 % 3000 + 2000))
"""
RUN = ("run", "experiment.xml", "--study", STUDY, "--slurm", "--slurm-set", "runs-per-task=9")


def prepare():
    Path("gate").write_text(GATE)
    Path("gate").chmod(0o755)
    Path("closed").touch()
    Path("experiment.xml").write_text(EXPERIMENT % Path.cwd())


def wait_until_held():
    wait(lambda: len(list(Path().glob("held-*"))) == 4, "four tasks to be midway")


def start(*arguments):
    return subprocess.Popen([CLI, *arguments], stdout=subprocess.DEVNULL)


def results(study):
    cli("report", study, "--out", study + "-report", "--format", "svg")
    return Path(study + "-report/results.csv").read_bytes()


def test_lost_task_and_lost_submitter():
    prepare()
    with cluster():
        with start(*RUN, "--slurm-set", "partition=main", "--slurm-set", "time=30") as first:
            wait_until_held()
            first.kill()
        running = tasks("running")
        assert len({task.split("_")[0] for task in running}) == 2, "four tasks need two arrays"
        assert set(ask("squeue", "--noheader", "--format=%l")) == {"30:00"}
        ask("scancel", running[0])
        wait(lambda: len(tasks()) == 3, "the task to go")
        Path("closed").unlink()
        answer = cli(*RUN)
    assert (answer["runs_left"], answer["runs_failed"]) == (0, 0)
    assert not Path(STUDY + "-slurm").exists()
    assert cli("run", "experiment.xml", "--study", "local.podium")["runs_done"] == N_RUNS
    assert results(STUDY) == results("local.podium")


def test_stop_cancels_and_keeps_finished_runs():
    prepare()
    with cluster():
        with start(*RUN) as submitter:
            wait_until_held()
            submitter.send_signal(signal.SIGINT)
        assert submitter.returncode == 1
        wait(lambda: not tasks(), "the jobs to be cancelled")
    answer = cli("run", STUDY, "--dry-run")
    assert 0 < answer["runs_reused"] < N_RUNS and answer["runs_failed"] == 0


def test_changed_experiment_keeps_earlier_runs():
    prepare()
    changed = (*RUN, "--set", "repetitions=2")
    with cluster():
        assert cli(*RUN, "--slurm-set", "wait=false")["runs_left"] == N_RUNS
        wait_until_held()
        assert "earlier form" in cli(*changed, status=1)["error"]
        assert cli("run", STUDY, "--dry-run")["runs_reused"] > 0
        cli("run", STUDY, "--slurm-cancel")
        wait(lambda: not tasks(), "the jobs to be cancelled")
        Path("closed").unlink()
        answer = cli(*changed, "--slurm-set", "runs-per-task=0")
    assert (answer["runs_left"], answer["runs_failed"]) == (0, 0)


def test_refusals_name_their_cause():
    prepare()
    with cluster():
        assert "partition" in cli(*RUN, "--slurm-set", "partition=none", status=1)["error"]
        error = cli(*RUN, "--slurm-set", "program=/no/podium-cli", status=1)["error"]
    assert "without results" in error and "/no/podium-cli" in error


tap.main()
