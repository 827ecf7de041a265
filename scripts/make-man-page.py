#!/usr/bin/env python3
"""Usage: make-man-page.py PODIUM_CLI TEMPLATE

Prints the template, filled in from the program's own help and lists.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

Entry = tuple[str, str]


def ask(program: str, *arguments: str) -> str:
    english = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="C")
    return subprocess.check_output([program, *arguments], env=english, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...")
    return r"\&" + re.sub(r"[^ -~]", lambda match: rf"\[u{ord(match[0]):04X}]", text)


def format_entries(entries: list[Entry]) -> str:
    return "".join(f".TP\n\\fB{escape(term)}\\fR\n{escape(text)}\n" for term, text in entries)


def find_options(help_text: str) -> list[Entry]:
    return re.findall(r"^  (-.*?)  +(.+)$", help_text, re.MULTILINE)


def format_command(name: str, help_text: str, common: list[Entry]) -> str:
    usage, summary = help_text.split("\n\n")[:2]
    arguments = usage.partition("[OPTION…]")[2]
    own = [option for option in find_options(help_text) if option not in common]
    return f".SS {escape(name + arguments)}\n{escape(summary)}.\n{format_entries(own)}"


def main(program: str, template: str) -> None:
    commands = re.findall(r"^  (\w+) ", ask(program, "--help"), re.MULTILINE)
    helps = {name: ask(program, name, "--help") for name in commands}
    common = [option for option in find_options(helps[commands[0]])
              if all(option in find_options(text) for text in helps.values())]
    parts = {
        "OPTIONS": format_entries(common),
        "COMMANDS": "".join(format_command(name, text, common) for name, text in helps.items()),
    }
    for kind, items in json.loads(ask(program, "list", "--json")).items():
        parts[kind.upper()] = format_entries([(item["id"], item["summary"]) for item in items])
    for line in Path(template).read_text().splitlines(keepends=True):
        sys.stdout.write(parts[line.strip("@\n")] if line.startswith("@") else line)


if __name__ == "__main__":
    main(*sys.argv[1:])
