"""The folders of src/ depend one way."""

import re

from tap import SOURCE, main

LIBRARY = ["base", "stats", "learn", "problems", "formats", "solvers", "selection", "exchange",
           "report", "study"]
FACES = ["cli", "app"]


def includes(folder):
    for path in (SOURCE / "src" / folder).rglob("*.[ch]"):
        for header in re.findall(r'^#include [<"]([^>"]+)', path.read_text(), re.MULTILINE):
            yield path, header


def test_every_folder_has_a_place():
    assert {path.name for path in (SOURCE / "src").iterdir() if path.is_dir()} == {*LIBRARY, *FACES}


def test_a_folder_uses_only_those_above():
    for position, folder in enumerate(LIBRARY + FACES):
        forbidden = {*LIBRARY[position:], *FACES} - {folder}
        for path, header in includes(folder):
            assert header.split("/")[0] not in forbidden, f"{path} includes {header}"


def test_only_the_window_sees_gtk():
    for folder in LIBRARY + ["cli"]:
        for path, header in includes(folder):
            assert not header.startswith(("gtk/", "gdk/", "adwaita")), f"{path} includes {header}"


if __name__ == "__main__":
    main()
