"""Prints one line for all the JUnit reports in a folder and the steps of scripts/test."""

import argparse
import sys
from pathlib import Path
from xml.etree import ElementTree


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--passed", action="append", default=[], metavar="STEP")
    parser.add_argument("--failed", action="append", default=[], metavar="STEP")
    arguments = parser.parse_args()

    passed, failed, skipped = len(arguments.passed), len(arguments.failed), 0
    for report in sorted(arguments.folder.glob("*.xml")):
        for case in ElementTree.parse(report).iter("testcase"):
            if case.find("failure") is not None or case.find("error") is not None:
                failed += 1
            elif case.find("skipped") is not None:
                skipped += 1
            else:
                passed += 1

    for step in arguments.failed:
        print(f"The step '{step}' failed.")
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
