"""The page of one instance, in the real window."""

import json
import re

import driver

# A square with a side of 10: its best tour costs 40, and the one that crosses itself 48.
SQUARE = ("TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
          "1 0 0\n2 10 10\n3 10 0\n4 0 10\nEOF\n")


def export_solution(podium, instance):
    """Returns the command line's verdict on the exported file."""
    path = podium.home / "exported.sol"
    podium.click("Export Solution…")
    podium.choose_file(path)
    podium.wait(path.exists, "the solution")
    return json.loads(podium.cli("check", instance, path, "--json"))


def test_rank_solve_stop_and_export(podium):
    podium.cli("generate", "routing", "--set", "sizes=60", "--name", "vans", "--out", ".")
    instance = podium.home / "vans-001.vrp"
    podium.start(instance)
    podium.wait_text("CVRP, 60 customers")
    podium.fill("Seconds", 1000)
    ranking = json.loads(podium.cli("recommend", instance, "--time", 1000, "--json"))["ranking"]
    podium.wait_text(f"{ranking[0]} is best on")

    # The cost is on show long before the time is over.
    podium.click("Solve")
    podium.wait_text("routes")
    podium.click("Stop")
    podium.wait_text("Found by")
    shown = re.match(r"Cost (\d+) \(nint\)", podium.wait_text("routes"))
    verdict = export_solution(podium, instance)
    assert verdict["feasible"] and verdict["cost"] == int(shown[1])

    picture = podium.home / "picture.svg"
    podium.click("Export Picture…")
    podium.choose("Format", 1)
    podium.click("Export")
    podium.choose_file(picture)
    podium.wait(picture.exists, "the picture")
    assert "<svg" in picture.read_text()

    # Leaving the page ends the search, or quitting would wait for it.
    podium.click("Solve")
    podium.wait_text("Searching")
    podium.click("Start Page")
    podium.find("Blank Study")
    podium.quit()


def test_packing_is_proven_optimal_and_tells_its_items(podium):
    instance = podium.home / "crates.txt"
    instance.write_text("6\n10\n4\n4\n3\n3\n3\n3\n")
    podium.start(instance)
    podium.click("Solve")
    podium.find("Optimal")
    podium.wait_text("2 bins")
    assert export_solution(podium, instance)["cost"] == 2
    podium.point("Picture of the instance", clicks=0, at=(0.48, 0.6))
    podium.wait_text("10 of 10")


def test_solutions_from_files_are_checked(podium):
    (podium.home / "square.tsp").write_text(SQUARE)
    (podium.home / "crossed.tour").write_text("TOUR_SECTION\n1 2 3 4 -1\n")
    (podium.home / "short.tour").write_text("TOUR_SECTION\n1 2 3 -1\n")
    podium.start("square.tsp")
    podium.click("Check a Solution…")
    podium.choose_file(podium.home / "crossed.tour")
    podium.wait_text("“crossed.tour” is feasible")
    podium.wait_text("Cost 48")
    podium.click("Check a Solution…")
    podium.choose_file(podium.home / "short.tour")
    podium.wait_text("“short.tour” is not feasible")
    podium.wait_text("not visited")


def test_ruinous_rounding_is_asked_about(podium):
    (podium.home / "unit.tsp").write_text(SQUARE.replace("10", "0.25"))
    podium.start("unit.tsp")
    podium.wait_text("How Are Distances Rounded?")
    podium.click(podium.wait_text("(exact)"))
    podium.fill("Seconds", 0.1)
    podium.click("Solve")
    podium.wait(lambda: re.match(r"Cost 1(\.0+)? \(exact\)", podium.shows("Cost 1") or ""),
                "the cost")


driver.main()
