"""Imports, downloads, external solvers and Slurm in the window."""

import configparser
import hashlib
import http.server
import json
import os
import shutil
import sys
import threading
import urllib.parse

import driver
import tap

sys.path.append(str(tap.SOURCE / "tests" / "ops"))
from cluster import cluster, tasks  # noqa: E402

TABLE = "Our runs;;;\ninstance;spread;<fast> & co;slow\n" + "".join(
    f"i{i};0,{i};{10 + i},5;{40 - i},25\n" for i in range(30))
EXPERIMENT = """<experiment name="Mine" {settings}>
  <set name="all"><generate id="routing" problem="cvrp" sizes="20" count="4" seed="1"/></set>
  <solver id="gh"/>
  {solver}
</experiment>"""


def open_experiment(podium, solver="", settings=""):
    path = podium.home / "experiment.xml"
    path.write_text(EXPERIMENT.format(solver=solver, settings=settings))
    podium.start(path)
    podium.find("Study Menu")


def exported_runs(podium):
    """The study's table, by way of podium-cli, as lists of cells."""
    study = next((podium.home / "data").rglob("*.podium"))
    podium.cli("export", study, "--csv", "table.csv")
    return [line.split(",") for line in (podium.home / "table.csv").read_text().splitlines()[1:]]


def wait_for_runs(podium, count):
    podium.wait(lambda: [run[3] for run in exported_runs(podium)] == ["ok"] * count, "the runs")


def test_import_preview_and_export(podium):
    (podium.home / "runs.csv").write_text(TABLE)
    podium.start(podium.home / "runs.csv")
    podium.wait_text("say which results are better")
    assert not driver.has_state(podium.find("Import", podium.windows()[0]), "SENSITIVE")
    podium.choose("Better results", 2)
    podium.wait_text("2 solvers: <fast> & co, slow")
    podium.choose("instance", 0)
    podium.wait_text("say which column names the instances")
    podium.choose("instance", 1)
    podium.choose("spread", 3)
    podium.wait_text("3 solvers")
    podium.choose("spread", 4)
    podium.wait_text("1 feature: spread")
    podium.click("Import", podium.windows()[0])

    podium.select("Experiment")
    podium.find("Edit “main”")
    podium.menu("Study Menu", "Export Results as a Table…")
    podium.find("Export CSV…")
    podium.click("Export CSV…")
    podium.choose_file(podium.home / "out.csv")
    podium.wait((podium.home / "out.csv").exists, "the export")
    answer = json.loads(podium.cli("import", "out.csv", "--json"))
    assert answer["maximize"] and answer["solvers"] == ["<fast> & co", "slow"]


def test_import_features_from_a_second_file(podium):
    (podium.home / "runs.csv").write_text("instance,a,b\nx,1,300\ny,timeout,2\n")
    (podium.home / "features.csv").write_text("name,girth\ny,1\nx,2\n")
    podium.start(podium.home / "runs.csv")
    podium.choose("Better results", 3)
    podium.fill("Cutoff", 300)
    podium.click("Feature file")
    podium.choose_file(podium.home / "features.csv")
    podium.wait_text("2 solvers: a, b\n1 feature: girth\nFailed: 2")


def test_imported_commands_wait_for_consent(podium):
    mark = podium.home / "ran"
    script = podium.home / "solver"
    script.write_text(f"#!/bin/sh\ntouch {mark}\necho 12345\n")
    script.chmod(0o755)
    open_experiment(podium, f'<solver id="external" command="{script} &lt;b&gt;" answer="number"/>')
    podium.click("Run")
    podium.wait_text(f"{script} <b>", podium.find("Run These Commands?"))
    podium.click("Cancel")
    podium.wait_gone("Run These Commands?")
    assert not mark.exists()
    podium.click("Run")
    podium.click("Allow")
    wait_for_runs(podium, 8)
    assert mark.exists()


def test_failed_runs_are_explained_and_retried(podium):
    script = podium.home / "solver"
    script.write_text("#!/bin/sh\necho out of order\nexit 1\n")
    script.chmod(0o755)
    open_experiment(podium, f'<solver id="external" command="{script}" answer="number"/>')
    podium.click("Run")
    podium.click("Allow")
    podium.wait_text("4 of 8 runs failed")
    podium.click("Show the Runs")
    podium.click(podium.wait_text("external on "))
    podium.wait_text("out of order")
    podium.key("Escape")
    script.write_text("#!/bin/sh\necho 12345\n")
    podium.click("Retry")
    podium.wait_text("All 8 runs are done")


def test_a_share_of_the_runs_is_topped_up(podium):
    open_experiment(podium, '<solver id="ls"/><solver id="sa"/><solver id="grh"/>', 'share="0.5"')
    podium.wait_text("8 new runs")
    podium.click("Run")
    podium.wait_text("All 8 runs are done")
    podium.select("Experiment")
    podium.fill("Share of runs", 1)
    podium.wait_text("8 new runs")
    podium.click("Run")
    podium.wait_text("All 16 runs are done")


def test_closing_a_running_study_asks_first(podium):
    open_experiment(podium, '<solver id="lns" iterations="2000000000"/>')
    podium.click("Run")
    podium.wait_text(" of 8")
    podium.key("ctrl+w")
    podium.click("Cancel")
    podium.wait_gone("Stop the Study?")
    podium.find("Stop")
    podium.click("Start Page")
    podium.click("Stop and Close")
    podium.click("Mine")
    podium.wait_text(" new runs")
    podium.quit()


def test_try_shows_a_failure(podium):
    open_experiment(podium)
    podium.select("Solvers")
    podium.click("Add “Your own program”")
    podium.fill("Command", "no-such-solver {instance}")
    podium.click("Try")
    podium.wait_text("“no-such-solver” is not on the PATH")
    podium.fill("Command", "echo 'no luck today'")
    podium.click("Try")
    podium.wait_text("did not write the file “solution.txt”\nno luck today")


def test_real_hgs_against_built_in_solvers(podium):
    if not shutil.which("hgs"):
        raise tap.Skip("hgs is not on the PATH")
    open_experiment(podium, '<solver id="lns"/>', 'seconds="0.2"')
    podium.select("Solvers")
    podium.click("Add “HGS-CVRP (external)”")
    podium.click("Try")
    podium.click("Allow")
    podium.wait_text("A feasible solution of cost")
    podium.click("Add")
    podium.click("Run")
    wait_for_runs(podium, 12)
    costs = {(run[0], run[1]): float(run[2]) for run in exported_runs(podium)}
    assert all(costs[name, "hgs-cvrp"] <= costs[name, "gh"] for name, _ in costs)


def test_download_says_when_offline(podium):
    podium.start()
    podium.menu("Main Menu", "Download Benchmark Sets…")
    podium.wait_text("0 of 500 files")
    podium.click("Download")
    podium.wait_text("import their folder")


def test_download_from_a_mirror(podium):
    contents = {hashlib.sha256(data).hexdigest(): data for data in
                (path.read_bytes() for path in tap.benchmarks().rglob("*") if path.is_file())}
    catalogue = configparser.ConfigParser()
    catalogue.optionxform = str
    catalogue.read(tap.SOURCE / "src/study/download/benchmark-files.ini", "utf-8")
    files = {f"/{group['from']}/{name}": contents.get(sha256) for group in catalogue.values()
             for name, sha256 in group.items()}

    class Mirror(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.end_headers()
            self.wfile.write(files[urllib.parse.unquote(self.path)])

    with http.server.HTTPServer(("127.0.0.1", 0), Mirror) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        podium.environment["PODIUM_BENCHMARKS_MIRROR"] = f"http://127.0.0.1:{server.server_port}"
        podium.start()
        podium.menu("Main Menu", "Download Benchmark Sets…")
        podium.click("Download")
        podium.wait_gone("of 500 files")
        server.shutdown()
    sets = json.loads(podium.cli("download", "--list", "--json"))["sets"]
    assert all(entry["present"] == entry["files"] for entry in sets)

    podium.click("Blank Study")
    podium.menu("Benchmark Sets", "Augerat")
    podium.wait_text("74 instances")


def test_slurm_can_be_left_cancelled_and_continued(podium):
    with cluster():
        podium.environment["SLURM_CONF"] = os.environ["SLURM_CONF"]
        open_experiment(podium, '<solver id="ls"/>')
        podium.wait_text("8 ")
        podium.menu("Study Menu", "Run on a Slurm Cluster…")
        podium.fill("Further options", "--hold")
        podium.click("Submit")
        podium.wait(tasks, "the jobs")
        podium.wait_text("Running on Slurm")
        podium.key("Escape")
        podium.wait_gone("Cancel Jobs")
        assert tasks()

        podium.menu("Study Menu", "Run on a Slurm Cluster…")
        podium.click("Cancel Jobs")
        podium.wait(lambda: not tasks(), "the jobs to be cancelled")
        podium.wait_gone("Cancel Jobs")
        podium.menu("Study Menu", "Run on a Slurm Cluster…")
        podium.fill("Further options", "")
        podium.click("Collect and Continue")
        wait_for_runs(podium, 8)


driver.main()
