"""Builds the programs that are measured, and runs them."""

import collections
import os
import pathlib
import shlex
import shutil
import subprocess
import sys
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[1]
BUILD = ROOT / ".build/benchmarks"

Usage = collections.namedtuple("Usage", "seconds output messages")


def product(name, configuration="release"):
    return ROOT / ".build" / configuration / name


def build(*command):
    subprocess.run(command, cwd=ROOT, env={**os.environ, "ONION_BENCHMARKS": "1"}, stdout=sys.stderr, check=True)


def empty_folder(name):
    shutil.rmtree(BUILD / name, ignore_errors=True)
    (BUILD / name).mkdir(parents=True)
    return BUILD / name


def run(*command, check=True, **variables):
    """The time that passed, and what was printed. Ends the run if the command fails."""
    environment = {**os.environ, "ONION_CACHE": str(BUILD / "cache"), **variables}
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        process = subprocess.run(command, stdout=output, stderr=messages, env=environment)
        seconds = time.perf_counter() - start
        output.seek(0), messages.seek(0)
        result = Usage(seconds, output.read().decode(), messages.read().decode())
    if check and process.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.output[-2000:]}{result.messages[-2000:]}")
    return result


def peak_memory(*command):
    """The most bytes that any one of the command's processes held.

    A process's figure starts at that of its parent, so a small one goes between.
    """
    launcher = """import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_maxrss * 1024)
sys.exit(status != 0)"""
    return int(run(sys.executable, "-S", "-c", launcher, *command).output.split()[-1])


def race(rounds, *contenders):
    """Calls the functions in turns, and returns the least result of each."""
    return [min(results) for results in zip(*([contender() for contender in contenders] for _ in range(rounds)))]
