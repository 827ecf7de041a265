"""A study from start to end, in the real window."""

import csv
import random
import re
import shutil

import driver

SOLVERS = ["Greedy randomised heuristic", "Simulated annealing", "Large neighbourhood search"]
REPETITIONS = 3


def write_tours(folder, count):
    folder.mkdir()
    for number in range(count):
        draw = random.Random(number)
        size = 10 + 3 * number
        lines = [f"{city + 1} {draw.randrange(1000)} {draw.randrange(1000)}"
                 for city in range(size)]
        (folder / f"tour{number}.tsp").write_text("\n".join(
            ["TYPE: TSP", f"DIMENSION: {size}", "EDGE_WEIGHT_TYPE: EUC_2D", "NODE_COORD_SECTION",
             *lines, "EOF"]))
    return folder


def export_all(podium, name):
    folder = podium.home / name
    folder.mkdir()
    podium.click("Export All…")
    podium.click("Export")
    podium.choose_file(folder)
    podium.wait((folder / "findings.txt").exists, "the export")
    podium.wait_gone("Export All Figures")
    return (folder / "results.csv").read_bytes()


def design_study(podium):
    tours = write_tours(podium.home / "tours", 20)
    (tours / "broken <b>.tsp").write_text("TYPE: TSP\nDIMENSION: many\n")
    podium.click("Blank Study")
    podium.click("Add Folder…")
    podium.choose_file(tours)
    podium.wait_text("20 instances")
    assert "broken <b>.tsp" in podium.wait_text("1 file was left out")

    podium.select("Solvers")
    for title in SOLVERS:
        podium.click(f"Add “{title}”")
    podium.wait_text("60 new runs")

    podium.select("Experiment")
    podium.fill("Title", "Tours & more")
    podium.fill("Repetitions", REPETITIONS)
    podium.click("Edit “main”")
    podium.fill("Missing rates", "0,25")
    podium.wait_text("“0,25” is not a number")
    podium.fill("Missing rates", "0.25")
    podium.click("Save")
    podium.wait_text("Missing rates: 0.25")


def test_blank_study_to_reopened_results(podium):
    podium.start()
    design_study(podium)

    # A competitor that would take days makes sure that Stop comes midway, on any machine.
    podium.select("Solvers")
    podium.click("Add “lns” Again with Other Settings")
    podium.fill("Iterations", 2000000000)
    podium.click("Add")
    podium.wait_text("240 new runs")
    podium.click("Run")
    podium.wait(lambda: re.search(r": [1-9]\d* of 240", podium.shows(" of 240") or ""), "a run")
    podium.click("Stop")
    podium.wait_text("Some Runs Are Still to Do")
    podium.select("Solvers")
    podium.click("Remove “lns-2”")
    podium.look_away()
    podium.click("Resume")
    podium.wait_text("with 25% of the training results missing (MCAR)")
    podium.wait(lambda: ("Tours & more", "All 180 runs are done") in driver.NOTIFICATIONS,
                "the notification")

    figure = podium.home / "figure.pdf"
    podium.key("ctrl+e")
    podium.click("Export")
    podium.choose_file(figure)
    podium.wait(figure.exists, "the PDF")
    assert figure.read_bytes().startswith(b"%PDF")

    results = export_all(podium, "first")
    rows = list(csv.DictReader(results.decode().splitlines()))
    assert len([row for row in rows if row["selector"] == "auto" and row["rate"] == "0.25"]) == 20

    exported = podium.home / "experiment"
    exported.mkdir()
    podium.menu("Study Menu", "Export Experiment…")
    podium.choose_file(exported)
    podium.wait((exported / "experiment.xml").exists, "the export")
    podium.quit()

    # The study holds its instances, so neither it nor its export needs their files.
    shutil.rmtree(podium.home / "tours")
    podium.start()
    podium.click("Tours & more")
    assert export_all(podium, "second") == results
    podium.quit()

    podium.cli("run", exported / "experiment.xml", "--study", "again.podium")
    podium.cli("report", "again.podium", "--out", "third")
    assert (podium.home / "third" / "results.csv").read_bytes() == results


def test_removals_can_be_undone(podium):
    podium.start(write_tours(podium.home / "tours", 3))
    podium.wait_text("3 instances")
    podium.fill("Search Instances", "tour2")
    podium.wait_text("1 instance")
    podium.click("Remove This Instance")
    podium.wait_text("2 instances")
    podium.click("Undo")
    podium.wait_text("3 instances")

    podium.select("Solvers")
    podium.click("Add “Local search”")
    podium.click("Remove “ls”")
    podium.wait_text("Choose at least two solvers")
    podium.key("ctrl+z")
    podium.find("Remove “ls”")

    # The last edit is saved even when the window closes at once.
    podium.click("Add “GRASP”")
    podium.find("Remove “grasp”")
    podium.quit()
    podium.start(next(podium.home.rglob("*.podium")))
    podium.wait_text("6 new runs")


def test_help_windows_open(podium):
    podium.start()
    podium.key("ctrl+question")
    podium.wait_text("New Window")
    podium.action("about")
    podium.wait_text("Legal")
    podium.quit()


def test_bad_files_are_explained(podium):
    (podium.home / "cut.podium").write_bytes(b"SQLite format 3\0" + bytes(50))
    podium.start("cut.podium")
    podium.wait_text("Could Not Open the Study")
    podium.click("Close")
    podium.quit()

    (podium.home / "wrong.xml").write_text("<experiment>\n<surprise/>\n</experiment>")
    podium.start("wrong.xml")
    podium.wait_text("wrong.xml:")
    assert not list((podium.home / "data").rglob("*.podium"))


driver.main()
