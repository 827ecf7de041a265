"""The Flatpak reaches files through the portals alone. scripts/check-flatpak runs this."""

import json
import os
import subprocess

import driver

EXPERIMENT = """<experiment name="Small">
  <set name="tours"><generate id="routing" count="6" problem="tsp" sizes="20"/></set>
  <solver id="gh"/>
  <solver id="ls"/>
</experiment>"""


def run_cli(podium, *arguments, allow=None, permissions=()):
    """Runs podium-cli with further permissions, such as to see the folder @allow."""
    flatpak, run, *rest = driver.command("PODIUM_CLI_COMMAND", None)
    options = [*permissions, f"--filesystem={allow}"] if allow else permissions
    done = subprocess.run([flatpak, run, *options, *rest, *map(str, arguments), "--json"],
                          env=podium.environment, cwd=podium.home, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def make_documents(podium):
    folder = podium.home / "Documents"
    folder.mkdir()
    (folder / "small.xml").write_text(EXPERIMENT)
    run_cli(podium, "generate", "routing", "--name", "demo", "--out", folder, allow=folder)
    answer = run_cli(podium, "run", folder / "small.xml", "--study", folder / "small.podium",
                     allow=folder)
    assert answer["runs_done"] == 12
    return folder


def wait_for_file(podium, path, start):
    podium.wait(lambda: path.exists() and path.read_bytes().startswith(start), path.name)


def test_the_command_line_sees_only_the_folder_it_is_given(podium):
    folder = make_documents(podium)
    assert run_cli(podium, "info", folder / "demo-001.vrp", allow=folder)["problem"] == "cvrp"
    assert "error" in run_cli(podium, "info", folder / "demo-001.vrp")


def test_host_programs_run_only_with_permission(podium):
    folder = make_documents(podium)
    solve = ["solve", folder / "demo-001.vrp", "--solver", "external", "--set", "command=echo 5",
             "--set", "answer=number"]
    assert "flatpak override" in run_cli(podium, *solve, allow=folder)["error"]
    assert run_cli(podium, *solve, allow=folder,
                   permissions=["--talk-name=org.freedesktop.Flatpak"])["cost"] == 5


def test_a_template_runs_and_a_pdf_is_exported(podium):
    podium.start()
    podium.click("Cold start in routing")
    podium.wait_text("Spearman Table", timeout=600)
    podium.key("ctrl+e")
    podium.click("Export", podium.find("Export Options"))
    podium.choose_file(podium.home / "table.pdf")
    wait_for_file(podium, podium.home / "table.pdf", b"%PDF")
    podium.quit()


def test_an_instance_opens_and_its_solution_is_exported(podium):
    folder = make_documents(podium)
    podium.start()
    podium.key("ctrl+o")
    podium.choose_file(folder / "demo-001.vrp")
    podium.click("Solve")
    podium.wait_text("Found by")
    podium.click("Export Solution…")
    podium.choose_file(folder / "demo.sol")
    wait_for_file(podium, folder / "demo.sol", b"Route #1")
    podium.quit()


def test_a_study_opens_as_a_copy_and_is_exported_again(podium):
    folder = make_documents(podium)
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    podium.start()
    podium.key("ctrl+o")
    podium.choose_file(folder / "small.podium")
    podium.wait_text("All 12 runs are done")
    podium.menu("Study Menu", "Export Study…")
    podium.choose_file(folder / "copy.podium")
    podium.wait_text("Exported a copy")
    podium.menu("Study Menu", "Merge Runs from a Copy…")
    podium.choose_file(folder / "copy.podium")
    podium.wait_text("Added 0 runs")
    podium.quit()

    assert sorted(os.listdir(folder)) == sorted([*before, "copy.podium"])
    assert all((folder / name).read_bytes() == content for name, content in before.items())
    assert run_cli(podium, "run", folder / "copy.podium", allow=folder)["runs_reused"] == 12


def test_a_double_click_opens_a_study_whose_report_goes_to_a_folder(podium):
    folder = make_documents(podium)
    (folder / "report").mkdir()
    podium.start("@@", folder / "small.podium", "@@")
    podium.wait_text("All 12 runs are done")
    podium.select("Results")
    podium.click("Export All…")
    podium.click("Export", podium.find("Export All Figures and Tables"))
    podium.choose_file(folder / "report")
    podium.wait(lambda: list(folder.glob("report/**/findings.txt")), "the report")
    podium.quit()


if __name__ == "__main__":
    driver.main()
