"""A Slurm cluster of one node on loopback, for tests."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tap import Skip

PROGRAMS = ("slurmctld", "slurmd", "munged", "mungekey", "sbatch")
SETTINGS = """ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
SlurmUser=root
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/munge
AuthInfo=socket={folder}/munge.sock
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/ctld.pid
SlurmdPidFile={folder}/d.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MailProg=/bin/true
MaxArraySize=3
NodeName={host} NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=ALL Default=YES State=UP
"""


def wait(condition, what, timeout=180):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return value


def ask(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


def tasks(states="pending,running,completing"):
    return ask("squeue", "--array", "--noheader", "--format=%i", f"--states={states}")


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


def check_machine(host):
    if os.geteuid() != 0:
        raise Skip("only root can start slurmd")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        raise Skip(f"{missing[0]} is not installed")
    addresses = ask("getent", "--service=files", "ahostsv4", host)
    if not addresses or not addresses[0].startswith("127."):
        raise Skip("Slurm would listen beyond loopback, since the host's name points there")


@contextlib.contextmanager
def cluster():
    """Starts the daemons, and points SLURM_CONF at them."""
    host = socket.gethostname().split(".")[0]
    check_machine(host)
    with tempfile.TemporaryDirectory(dir="/tmp") as name, contextlib.ExitStack() as stack:
        def start(*command):
            daemon = stack.enter_context(subprocess.Popen(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
            stack.callback(daemon.terminate)

        def cancel_all():
            ask("scancel", "--user=root")
            wait(lambda: not tasks(), "the queue to empty")

        folder = Path(name)
        folder.chmod(0o755)
        (folder / "state").mkdir()
        (folder / "spool").mkdir()
        (folder / "slurm.conf").write_text(
            SETTINGS.format(host=host, folder=folder, ports=free_ports()))
        os.environ["SLURM_CONF"] = str(folder / "slurm.conf")
        subprocess.run(["mungekey", "-c", "-k", folder / "munge.key"], check=True)
        start("munged", "-F", f"--key-file={folder}/munge.key", "-S", folder / "munge.sock",
              f"--pid-file={folder}/munge.pid", f"--seed-file={folder}/munge.seed",
              "--origin=127.0.0.1")
        wait((folder / "munge.sock").exists, "munged")
        start("slurmctld", "-D")
        start("slurmd", "-D")
        wait(lambda: ask("sinfo", "--noheader", "--format=%t") == ["idle"], "the node")
        stack.callback(cancel_all)
        yield
