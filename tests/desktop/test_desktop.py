"""The desktop entry, the AppStream data, the MIME types and the Flatpak manifest."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from tap import BUILD, SOURCE, cli, main
from tools import BUILT, DESKTOP, tool

ID = "org.podium.Podium"


def validate_appstream(text):
    path = Path(ID + ".metainfo.xml")
    path.write_text(text)
    tool("appstreamcli", "validate", "--no-net", path)


def content_type(path):
    answer = tool("gio", "info", "--attributes=standard::content-type", path)
    return answer.split()[-1]


def test_desktop_entry_is_valid():
    assert tool("desktop-file-validate", BUILT / f"{ID}.desktop") == ""


def test_appstream_data_is_valid_and_names_this_version():
    text = (BUILT / f"{ID}.metainfo.xml").read_text()
    project = json.loads((BUILD / "meson-info" / "intro-projectinfo.json").read_text())
    validate_appstream(text)
    assert ElementTree.fromstring(text).find("releases/release").get("version") \
        == project["version"]


def test_appstream_data_is_valid_once_published():
    text = re.sub(r"@PUBLISHED_\w+@", "", (DESKTOP / f"{ID}.metainfo.xml.in").read_text())
    validate_appstream(re.sub(r"@[A-Z]+@", "https://example.org", text))


def test_studies_and_instances_open_with_podium():
    packages = Path("data/mime/packages")
    packages.mkdir(parents=True)
    shutil.copy(BUILT / f"{ID}.xml", packages)
    tool("update-mime-database", packages.parent)
    Path("empty.xml").write_text(
        '<experiment><set name="a"><generate id="packing" count="1"/></set>'
        '<solver id="ff"/></experiment>')
    cli("run", "empty.xml", "--study", "a.podium")
    files = ["a.podium", shutil.copy("a.podium", "without-extension")]
    files += cli("generate", "packing", "--out", ".")["files"]
    for problem in ("tsp", "cvrp"):
        files += cli("generate", "routing", "--set", f"problem={problem}", "--out", ".")["files"]

    offered = re.search("^MimeType=(.*);$", (BUILT / f"{ID}.desktop").read_text(), re.MULTILINE)
    assert set(map(content_type, files)) == set(offered[1].split(";"))


def test_flatpak_reaches_neither_host_files_nor_host_commands():
    manifest = json.loads((SOURCE / "flatpak" / f"{ID}.json").read_text())
    assert {permission.split("=")[0] for permission in manifest["finish-args"]} \
        <= {"--share", "--socket", "--device"}
    assert "--socket=session-bus" not in manifest["finish-args"]


if __name__ == "__main__":
    main()
