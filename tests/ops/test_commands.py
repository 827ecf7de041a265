"""podium-cli import and download."""

import os
import resource
import socket
from pathlib import Path

import tap
from tap import cli

TABLE = "instance;f_size;fast;slow\n" + "".join(
    f"i{i};{i};{i},5;{30 - i},25\n" for i in range(30))


def test_import_asks_for_the_direction():
    Path("table.csv").write_text(TABLE)
    assert "--maximize" in cli("import", "table.csv", "--study", "s.podium", status=2)["error"]
    assert not Path("s.podium").exists()


def test_imported_results_can_be_reported():
    Path("table.csv").write_text(TABLE)
    answer = cli("import", "table.csv", "--minimize", "--study", "s.podium")
    assert (answer["instances"], answer["solvers"]) == (30, ["fast", "slow"])
    assert answer["features"] == ["f_size"]
    cli("report", "s.podium", "--out", "report", "--format", "svg")
    assert ",i29," in Path("report/results.csv").read_text()
    assert "exists" in cli("import", "table.csv", "--maximize", "--study", "s.podium",
                           status=2)["error"]


def test_files_past_the_limits_are_refused_in_little_memory():
    def cap():
        if not tap.SANITIZED:
            resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))

    Path("wide.csv").write_text(";" * 50_000_000)
    with open("large.csv", "w") as large:
        large.truncate(2 << 30)
    assert "columns" in cli("import", "wide.csv", status=2, preexec_fn=cap)["error"]
    assert "1 GiB" in cli("import", "large.csv", status=2, preexec_fn=cap)["error"]


def test_download_lists_and_explains_being_offline():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        os.environ.update(PODIUM_BENCHMARKS_MIRROR=f"http://127.0.0.1:{closed.getsockname()[1]}",
                          GIO_USE_PROXY_RESOLVER="dummy")
        sets = cli("download", "--list")["sets"]
        assert len(sets) == 6 and all(entry["present"] == 0 < entry["files"] for entry in sets)
        assert "offline" in cli("download", "x", status=1)["error"]
        assert "tsplib" in cli("download", "y", status=2)["error"]


tap.main()
