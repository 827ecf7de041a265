"""Runs the system's validators."""

import os
import shutil
import subprocess

from tap import BUILD, SOURCE, Skip

BUILT = BUILD / "data" / "desktop"
DESKTOP = SOURCE / "data" / "desktop"


def tool(program, *arguments, **environment):
    """Returns all that a program printed; skips the test where the program is missing."""
    if shutil.which(program) is None:
        raise Skip(f"{program} is not installed")
    done = subprocess.run([program, *map(str, arguments)], env=dict(os.environ, **environment),
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    return done.stdout
