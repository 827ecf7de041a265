"""Templates and their results, awkward names and Spanish, in the real window."""

import csv
import gettext
import os
import subprocess
import sys
from xml.sax.saxutils import quoteattr

import driver
import tap

sys.path.append(str(tap.SOURCE / "tests" / "desktop"))
from test_translations import make_spanish_locale  # noqa: E402

AWKWARD = "<b>é & _x_ %s \"'"
EXPERIMENT = """<experiment name={name}>
  <set name="all">
    <generate id="routing" name={name} problem="cvrp" sizes="12 20" count="12"/>
  </set>
  <solver id="gh" name={name}/>
  <solver id="lns" iterations="20"/>
  <analysis name={name} folds="3" missing="mcar" rates="0 0.25"><selector id="knn"/></analysis>
</experiment>""".format(name=quoteattr(AWKWARD))


def export_text(podium):
    """Exports the view as a PDF, and returns the text that can be selected in it."""
    figure = podium.home / "figure.pdf"
    podium.click("Export…")
    podium.click("Export")
    podium.choose_file(figure)
    podium.wait(figure.exists, "the PDF")
    return subprocess.check_output(["pdftotext", figure, "-"], encoding="utf-8")


def run_experiment(podium):
    (podium.home / "experiment.xml").write_text(EXPERIMENT, encoding="utf-8")
    podium.cli("run", "experiment.xml", "--study", "study.podium")


def test_one_click_gives_the_spearman_table(podium):
    podium.start()
    podium.click("Cold start in routing")
    first = podium.wait_text("test-001, ", timeout=5 * driver.TIMEOUT).split(", ")
    assert len(first) == 8 and all(-1 <= float(rho) <= 1 for rho in first[2:])
    for problem in ("TSP", "CVRP", "CVRPTW"):
        podium.find(f"knn trained on: {problem}")

    podium.point(", ".join(first))
    podium.wait_text("(trunc1)", podium.find("test-001"))
    podium.quit()


def test_missing_values_study_gives_boxplots(podium):
    if tap.SANITIZED:
        raise tap.Skip("its thousands of fits take too long under sanitizers")
    podium.start()
    podium.click("Missing values in bin packing")
    podium.wait_text("The mean bin usage of mlp", timeout=5 * driver.TIMEOUT)
    podium.select("Boxplots by Rate")
    podium.find("Seeds shown")
    words = export_text(podium).split()
    assert {"ff", "bf", "wf", "awf", "oracle", "0%", "25%"} <= set(words)


def test_names_stay_text_in_every_view(podium):
    run_experiment(podium)
    podium.start("study.podium")
    views = podium.find("Views")
    podium.find("Export All…")
    for title in [row.name for row in views if row.getRoleName() == "list item"]:
        podium.select(title, views)
        podium.find("Export…", where=lambda node: driver.has_state(node, "SENSITIVE"))
    podium.select("Standings")
    podium.wait_text(f"{AWKWARD}, ")
    assert AWKWARD in export_text(podium)
    podium.click("Copy Table")
    copied = podium.wait(lambda: subprocess.run(
        ["xclip", "-out", "-selection", "clipboard"], capture_output=True).stdout, "the copy")
    rows = list(csv.reader(copied.decode().splitlines(), delimiter="\t"))
    assert {row[0] for row in rows[1:]} == {AWKWARD, "lns"}

    podium.select("Solvers", podium.find("Pages"))
    podium.click(f"Remove “{AWKWARD}”")
    podium.wait_text(f"Removed “{AWKWARD}”")
    podium.select("Experiment")
    podium.find(f"Edit “{AWKWARD}”")
    podium.select("Problems")
    podium.find(f"{AWKWARD}-001")
    podium.quit()


def test_spanish_fits_a_small_screen_and_keeps_the_data(podium):
    run_experiment(podium)
    podium.cli("report", "study.podium", "--out", "english")
    os.chdir(podium.home)
    podium.environment.update(make_spanish_locale(), LANGUAGE="es",
                              PODIUM_LOCALE_DIR=str(tap.BUILD / "po"))
    catalogue = gettext.translation("podium", tap.BUILD / "po", ["es"])

    def spanish(english):
        assert catalogue.gettext(english) != english
        return catalogue.gettext(english).replace("_", "")

    podium.start("study.podium")
    podium.find(spanish("Export _All…"))
    podium.resize(1024, 600)
    for page, sign in (("Problems", "_New Set…"), ("Solvers", "In This Study"),
                       ("Experiment", "Analyses"), ("Results", "Export _All…")):
        podium.select(spanish(page), podium.find(spanish("Pages")))
        podium.find(spanish(sign))
        # A window grows when its contents do not fit.
        assert "1024x600" in driver.xdotool("getwindowgeometry", podium.window_id())

    folder = podium.home / "spanish"
    folder.mkdir()
    podium.click(spanish("Export _All…"))
    podium.click(spanish("_Export"))
    podium.choose_file(folder)
    podium.wait((folder / "findings.txt").exists, "the export")
    for name, same in (("results.csv", True), ("findings.txt", False)):
        assert same == ((folder / name).read_bytes()
                        == (podium.home / "english" / name).read_bytes())


driver.main()
