"""The man pages and the Bash completion."""

from pathlib import Path

from tap import CLI, main
from tools import BUILT, DESKTOP, tool


def read_manual(page):
    return tool("man", "--warnings", "--local-file", page, MANWIDTH="200")


def complete(*words):
    script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _podium_cli; '
              'echo "${COMPREPLY[@]}"')
    return tool("bash", "-c", script, "bash", DESKTOP / "podium-cli.bash", CLI, *words).split()


def test_man_pages_format_without_warnings():
    for page in (DESKTOP / "podium.1", BUILT / "podium-cli.1"):
        assert read_manual(page).startswith("PODIUM")


def test_man_page_has_commands_options_and_lists():
    text = read_manual(BUILT / "podium-cli.1")
    for part in ("solve FILE", "--output=SOLUTION", "--retry-failed", "lns", "knn", "cold-start"):
        assert part in text, part
    assert text.count("--jobs=N") == 1


def test_commands_and_options_are_completed():
    assert complete("re") == ["recommend", "report"]
    assert complete("solve", "--so") == ["--solver"]
    assert complete("solve", "a.tsp", "--out") == ["--output"]


def test_ids_are_completed():
    assert complete("solve", "--solver", "gra") == ["grasp"]
    assert {"auto", "lns"} <= set(complete("solve", "--solver", "="))
    assert complete("generate", "rou") == ["routing"]
    assert complete("list", "te") == ["templates"]


def test_run_offers_templates_and_files():
    Path("cold.xml").touch()
    assert {"cold-start", "cold.xml"} <= set(complete("run", "cold"))


if __name__ == "__main__":
    main()
