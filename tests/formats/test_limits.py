"""Input past a limit is refused before memory is spent on it."""

import gzip
import resource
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


tap.main()
