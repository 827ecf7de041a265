"""Input past a limit is refused before memory is spent on it."""

import gzip
import resource
import zipfile
from pathlib import Path

import tap

MEMORY_CAP = 500 << 20
COORDINATES = "EDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n"
MATRIX = "EDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 1 1 0\n"


def cap_memory():
    # A sanitizer reserves far more address space than any cap allows.
    if not tap.SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def assert_refused(content, cause):
    if content is not None:
        Path("input").write_bytes(content.encode() if isinstance(content, str) else content)
    error = tap.cli("info", "input", status=2, preexec_fn=cap_memory)["error"]
    assert cause in error, error


def test_headers_that_claim_too_much():
    assert_refused("DIMENSION: 2000000000\n" + COORDINATES, "limit of 5000000")
    assert_refused("DIMENSION: 10001\n" + MATRIX, "limit of 10000")
    assert_refused("2000000000\n10\n1\n", "limit of 20000000")
    assert_refused("2\n10\n1 5\n2 20000000\n", "limit of 20000000")


def test_headers_within_the_limits_but_without_data():
    assert_refused("DIMENSION: 5000000\n" + COORDINATES, "has 2 rows")
    assert_refused("DIMENSION: 10000\n" + MATRIX, "has 4 values")
    assert_refused("20000000\n10\n1\n", "ends after 1 weight")
    edges = "".join(f"<edge cost='1'>{target}</edge>" for target in range(1, 10000))
    assert_refused(f"<travellingSalesmanProblemInstance><graph><vertex>{edges}</vertex></graph>"
                   "</travellingSalesmanProblemInstance>", "lacks vertex 1")


def test_file_size():
    with open("input", "wb") as sparse:
        sparse.truncate((512 << 20) + 1)
    assert_refused(None, "larger than the limit")


def test_expansion():
    assert_refused(gzip.compress(bytes(40 << 20)), "expands past")


def test_xml():
    assert_refused("<a>" * 100000, "deeper than the limit of 64")
    assert_refused("<a>" + "<b/>" * 1500100 + "</a>", "limit of 1500000")


def test_xml_reads_no_other_file():
    Path("secret.dtd").write_text("<!ENTITY secret 'classified'>")
    assert_refused("<!DOCTYPE a SYSTEM 'secret.dtd'><a>&secret;</a>", "'secret' not defined")
    assert_refused("<!DOCTYPE a [<!ENTITY % e SYSTEM 'secret.dtd'>%e;]><a/>", "entity declarations")


def assert_study_refused(experiment, cause):
    Path("experiment.xml").write_text(experiment)
    error = tap.cli("run", "experiment.xml", "--study", "s.podium", "--jobs", 1, status=2,
                    preexec_fn=cap_memory)["error"]
    assert cause in error, error


def test_runs():
    assert_study_refused("<experiment repetitions='60'><set name='a'>"
                         "<generate id='routing' count='1000000' sizes='100000'/></set>"
                         "<solver id='sa'/><solver id='lns'/></experiment>", "100000000 runs")


def test_archive_expansion():
    with zipfile.ZipFile("set.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("zeros.tsp", bytes(40 << 20))
    assert_study_refused("<experiment><set name='a'><files path='set.zip'/></set>"
                         "<solver id='gh'/></experiment>", "expands past")


def test_archives_write_nothing():
    Path("inner").mkdir()
    with zipfile.ZipFile("inner/set.zip", "w") as archive:
        for name in "../climbs.bpp", f"{Path.cwd()}/rooted.bpp", "plain.bpp":
            archive.writestr(name, f"1\n100\n{len(name) % 100 + 1}\n")
    Path("inner/e.xml").write_text("<experiment><set name='a'><files path='set.zip'/></set>"
                                   "<solver id='ff'/></experiment>")
    tap.cli("run", "e.xml", "--study", "s.podium", cwd="inner")
    assert not list(Path().rglob("*.bpp"))
    tap.cli("export", "s.podium", "--experiment", "out", cwd="inner")
    written = list(Path().rglob("*.bpp"))
    assert len(written) == 2 and all(path.is_relative_to("inner/out") for path in written)


def test_results_file_size():
    with open("results.csv", "wb") as sparse:
        sparse.truncate((1 << 30) + 1)
    answer = tap.cli("import", "results.csv", "--minimize", status=2, preexec_fn=cap_memory)
    assert "at most 1 GiB" in answer["error"]


tap.main()
