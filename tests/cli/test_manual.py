"""The manual's commands run as written, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
from pathlib import Path

from tap import CLI, SANITIZED, SOURCE, Skip, main

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]

# A block is a file of the example if the text before it ends in its name and a colon.
FILE = re.compile(r"`([\w.-]+)`:\n\n```\w*\n(.*?)^```", re.S | re.M)
COMMAND = re.compile(r"^ *(podium-cli (?:.*\\\n)*.*)", re.M)

# These need the network, a cluster or the public sets; other tests bring stand-ins for them.
ELSEWHERE = re.compile(r"download(?! --list)|--slurm|-benchmarks")


def run_page(page):
    text = page.read_text()
    for name, content in FILE.findall(text):
        Path(name).write_text(content)
    commands = [command for command in COMMAND.findall(text) if not ELSEWHERE.search(command)]
    for command in commands:
        words = shlex.split(command.replace("\\\n", " "), comments=True)
        done = subprocess.run([CLI, *words[1:]], capture_output=True, text=True)
        assert done.returncode == 0, f"{page.name}: {command}\n{done.stderr}"
    return len(commands)


def test_commands_run():
    if SANITIZED:
        raise Skip("whole templates take too long under the sanitizers")
    home, count = Path.cwd(), 0
    for page in PAGES:
        (home / page.stem).mkdir()
        os.chdir(home / page.stem)
        count += run_page(page)
    assert count >= 15


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken, broken


if __name__ == "__main__":
    main()
