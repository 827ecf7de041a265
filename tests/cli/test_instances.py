"""The commands that take one instance."""

import csv
from pathlib import Path

from tap import SOURCE, benchmarks, cli, main

CASES = SOURCE / "tests" / "cases"
ROUNDINGS = {"nint", "exact", "trunc1", "ceil", "floor"}


def rounding_of(row):
    return ["--rounding", row["rounding"]] if row["rounding"] in ROUNDINGS else []


def generate(generator, *settings):
    sets = [word for setting in settings for word in ("--set", setting)]
    return cli("generate", generator, "--out", ".", *sets)["files"][0]


def test_unit_square_needs_a_rounding():
    Path("unit.tsp").write_text("DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
                                "1 0 0\n2 0.3 0.4\n3 0.6 0\n")
    Path("unit.tour").write_text("TOUR_SECTION\n1 2 3\n")
    Path("unit.xml").write_text("<experiment><set name='a'><files path='unit.tsp'/></set>"
                                "<solver id='gh'/></experiment>")
    for command in ("info unit.tsp", "solve unit.tsp", "recommend unit.tsp",
                    "check unit.tsp unit.tour", "run unit.xml --study unit.podium"):
        assert "Choose a rounding" in cli(*command.split(), status=2)["error"]
    assert abs(cli("check", "unit.tsp", "unit.tour", "--rounding", "exact")["cost"] - 1.6) < 1e-9


def test_cases_get_their_exit_status():
    for row in csv.DictReader(open(CASES / "expected.csv")):
        if row["verdict"] == "must refuse":
            assert row["file"] in cli("info", CASES / row["file"], status=2)["error"]
        elif row["solution_file"]:
            feasible = row["verdict"] == "read"
            answer = cli("check", CASES / row["file"], CASES / row["solution_file"],
                         *rounding_of(row), status=0 if feasible else 1)
            assert abs(answer["cost"] - float(row["cost"])) < 1e-4, row
            assert answer["feasible"] == feasible == (not answer["violations"]), row


def test_published_solutions_cost_what_is_listed():
    data = benchmarks()
    rows = [row for row in csv.DictReader(open(data / "best-known.csv"))
            if row["checked"] == "solution recomputed"]
    assert len(rows) > 200
    for row in rows:
        answer = cli("check", data / row["file"], data / row["solution_file"], *rounding_of(row))
        assert abs(answer["cost"] - float(row["cost"])) < 0.006, (row, answer)


def test_solutions_pass_the_checker():
    files = [generate("routing", f"problem={problem}", "sizes=40")
             for problem in ("tsp", "cvrp", "cvrptw")] + [generate("packing")]
    for file, solver in zip(files, ("ls", "lns", "sa", "bf")):
        for choice in (["--solver", solver], ["--time", "0.3"]):
            solved = cli("solve", file, *choice, "-o", "solution")
            checked = cli("check", file, "solution")
            assert checked["feasible"] and checked["cost"] == solved["cost"]
            assert checked.get("usage") == solved.get("usage")
            assert ("usage" in solved) == (solved["problem"] == "bpp")


def test_seed_and_settings_decide_the_result():
    file = generate("routing", "problem=cvrp", "sizes=60")

    def cost(*options):
        return cli("solve", file, "--solver", "lns", *options)["cost"]

    short = ["--set", "iterations=10"]
    assert cost(*short) == cost(*short) != cost(*short, "--seed", 2)
    assert cost() < cost(*short)


def test_recommend_ranks_solvers_that_fit():
    for problem in ("tsp", "cvrp", "cvrptw"):
        file = generate("routing", f"problem={problem}", "sizes=200")
        answer = cli("recommend", file)
        assert answer["node"] == answer["trained_on"] == problem
        assert "bf" not in answer["ranking"] and answer["ranking"][0] not in ("gh", "grh")
        assert answer["neighbours"] and "log-seconds" in answer["features"]


def test_recommend_follows_size_and_time():
    for problem, size, seconds, best in [("cvrp", 150, 10, "hgs"), ("cvrp", 900, 1, "sisr"),
                                         ("tsp", 2000, 5, "eax"), ("tsp", 60000, 0.5, "lk")]:
        file = generate("routing", f"problem={problem}", f"sizes={size}")
        assert cli("recommend", file, "--time", seconds)["ranking"][0] == best
    assert cli("recommend", generate("packing"))["ranking"][0] == "bin-search"


def test_recommend_climbs_the_tree():
    Path("e.xml").write_text("""<experiment>
      <set><generate id="routing" problem="tsp" sizes="20 30" count="12"/></set>
      <solver id="grh"/><solver id="lns" name="mine" iterations="500"/></experiment>""")
    cli("run", "e.xml", "--study", "s.podium")
    answer = cli("recommend", generate("routing", "problem=cvrptw"), "--study", "s.podium")
    assert (answer["node"], answer["trained_on"]) == ("routing", "tsp")
    assert answer["ranking"] == ["mine", "grh"] and "distance-mean" in answer["features"]
    assert cli("recommend", generate("packing"), "--study", "s.podium", status=2)["error"]


def test_a_picture_is_drawn():
    cli("solve", CASES / "colons.vrp", "--solver", "gh", "--picture", "p.png")
    assert Path("p.png").read_bytes().startswith(b"\x89PNG")


def test_a_file_of_several_instances():
    file = CASES / "bpp-decimals.txt"
    assert cli("info", file)["instances"] == ["trip", "pair"]
    assert cli("solve", file, "--solver", "ff")["cost"] == 1
    assert cli("solve", file, "--solver", "ff", "--instance", "pair")["cost"] == 2


def test_mistakes_are_named():
    file = CASES / "colons.vrp"
    for arguments, cause in [
        (["dance"], "dance"),
        (["info"], "FILE"),
        (["info", "absent.tsp"], "absent.tsp"),
        (["info", file, "--rounding", "up"], "trunc1"),
        (["info", file, "--colour"], "--colour"),
        (["solve", file, "--solver", "best"], "lns"),
        (["solve", file, "--solver", "ff"], "CVRP"),
        (["solve", file, "--solver", "lns", "--set", "speed=2"], "speed"),
        (["solve", file, "--time", "0,5"], "0,5"),
        (["solve", file, "-o", "nowhere/a.sol"], "nowhere"),
        (["run", "cold-strat", "--study", "s.podium"], "cold-start"),
        (["run", "cold-start"], "--study"),
        (["run", "cold-start-benchmarks", "--study", "s.podium"], "benchmark sets"),
        (["report", file, "--out", "r"], "not a Podium study"),
    ]:
        assert cause in cli(*arguments, status=2)["error"], arguments


def test_list_shows_parameters():
    lists = cli("list")
    lns = next(solver for solver in lists["solvers"] if solver["id"] == "lns")
    assert {"iterations": "10000"}.items() <= {p["id"]: p["default"]
                                               for p in lns["parameters"]}.items()
    assert {"knn", "mlp", "auto"} <= {selector["id"] for selector in lists["selectors"]}


if __name__ == "__main__":
    main()
