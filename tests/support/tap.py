"""What the Python tests share: running podium-cli, and reporting in TAP."""

import json
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PODIUM_BUILD_DIR", SOURCE / "_build")).resolve()
CLI = BUILD / "src" / "cli" / "podium-cli"
SANITIZED = os.environ.get("PODIUM_SANITIZER", "none") != "none"


class Skip(Exception):
    """Marks the running test as skipped, with a reason."""


def benchmarks():
    """The folder of public benchmark files; skips the test where there is none."""
    folder = SOURCE.parent / "shared" / "data"
    if not folder.is_dir():
        raise Skip("the public benchmark files are not beside the project")
    return folder


def cli(*arguments, status=0, **options):
    """Runs podium-cli with --json, checks its exit status and returns its answer."""
    done = subprocess.run([CLI, *map(str, arguments), "--json"], capture_output=True, text=True,
                          **options)
    assert done.returncode == status, f"{arguments}: exit {done.returncode}\n{done.stderr}"
    assert "Sanitizer" not in done.stderr, done.stderr
    return json.loads(done.stdout)


def run_in_scratch(test):
    """Runs a test in an empty folder that is also its home."""
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(HOME=folder, XDG_DATA_HOME=folder + "/data",
                          XDG_CACHE_HOME=folder + "/.cache")
        try:
            test()
        finally:
            os.chdir(SOURCE)


def main(run=run_in_scratch):
    """Runs the test_ functions of the calling script, or those named on its command line."""
    tests = [test for name, test in vars(sys.modules["__main__"]).items()
             if name.startswith("test_") and (len(sys.argv) == 1 or name in sys.argv[1:])]
    print(f"1..{len(tests)}", flush=True)
    failed = False
    for number, test in enumerate(tests, 1):
        try:
            run(test)
            print(f"ok {number} {test.__name__}", flush=True)
        except Skip as reason:
            print(f"ok {number} {test.__name__} # SKIP {reason}", flush=True)
        except Exception:
            failed = True
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
    sys.exit(failed)
