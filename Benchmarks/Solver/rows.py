"""The rows of Onion's solver beside kiwi. A run ends unless their answers are equally good."""

import collections
import functools
import os
import pathlib
import shutil
import subprocess
import sys
import tarfile

import programs
from programs import BUILD, ROOT
from Solver import workloads
from table import Row

HERE = pathlib.Path(__file__).resolve().parent
KIWI = "kiwisolver-1.4.9"
# The sizes are those that kiwi finishes in seconds.
OTHER_WORKLOADS = [
    (workloads.grid, 100),
    (workloads.nesting, 100),
    (workloads.feed, 200),
    (workloads.feed, 20),
    (workloads.feed, 5),
    (workloads.independent, 100),
]
MOST_SYSTEMS = 400


@functools.cache
def build():
    BUILD.mkdir(parents=True, exist_ok=True)
    if not (BUILD / KIWI).exists():
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--no-binary", "kiwisolver"]
        subprocess.run(pip + ["--dest", BUILD, KIWI.replace("-", "==")], check=True, stdout=sys.stderr)
        with tarfile.open(BUILD / f"{KIWI}.tar.gz") as archive:
            (BUILD / KIWI / "kiwi").mkdir(parents=True)
            for member in archive:
                if member.name.startswith(f"{KIWI}/kiwi/") and member.name.endswith(".h"):
                    header = BUILD / KIWI / "kiwi" / pathlib.Path(member.name).name
                    header.write_bytes(archive.extractfile(member).read())
    compiler = shutil.which("g++") or "clang++"
    flags = ["-std=c++17", "-O2", "-DNDEBUG", "-I", BUILD / KIWI]
    subprocess.run([compiler, *flags, HERE / "kiwi.cpp", "-o", BUILD / "kiwi"], check=True)
    sources = sorted((ROOT / "Sources/Runtime/OnionSolver").rglob("*.swift")) + [HERE / "main.swift"]
    flags = ["-O", "-wmo", "-enforce-exclusivity=unchecked", "-package-name", "Onion"]
    subprocess.run(["swiftc", *flags, *sources, "-o", BUILD / "onion"], check=True)


def errors(script, values_by_phase):
    """For each phase, the total error at each priority."""
    installed, result = {}, {}
    sizes = [line == "v 1" for line in script.lines if line[0] == "v"]
    for kind, *words in map(str.split, script.lines):
        if kind == "c":
            terms = [(int(v), float(c)) for v, c in zip(words[5::2], words[6::2])]
            installed[words[0]] = [float(words[1]), words[2], float(words[3]), terms]
        elif kind == "p":
            installed[words[0]] = [workloads.REQUIRED, "=", float(words[2]), [(int(words[1]), 1)]]
        elif kind == "s":
            installed[words[0]][2] = float(words[1])
        elif kind == "r":
            del installed[words[0]]
        elif kind == "t":
            values, totals = values_by_phase[words[0]], collections.Counter()
            totals[workloads.REQUIRED] = sum(max(0, -value) for value, is_size in zip(values, sizes) if is_size)
            for priority, relation, constant, terms in installed.values():
                excess = sum(values[variable] * coefficient for variable, coefficient in terms) - constant
                totals[priority] += {"=": abs(excess), "<": max(0, excess), ">": max(0, -excess)}[relation]
            result[words[0]] = totals
    return result


def measure(program, script, seconds=0.2):
    """The seconds and the errors of each phase. Ends the run if a required constraint is broken."""
    build()
    text = "\n".join(script.lines) + "\n"
    command = [BUILD / program, str(seconds)]
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split() for line in output.splitlines()]
    totals = errors(script, {row[0]: [float(value) for value in row[2:]] for row in rows})
    for phase, total in totals.items():
        if total[workloads.REQUIRED] > 1e-3:
            sys.exit(f"{program} breaks required constraints by {total[workloads.REQUIRED]} after {phase}")
    return {row[0]: float(row[1]) for row in rows}, totals


def first_difference(ours, theirs):
    """Our error minus theirs at the highest priority where they differ, or 0."""
    differences = (ours[priority] - theirs[priority] for priority in sorted(ours, reverse=True))
    return next((difference for difference in differences if abs(difference) > 1e-3), 0)


def compare(workload, count, faster):
    script = workload(count)
    (theirs, their_errors), (ours, our_errors) = measure("kiwi", script), measure("onion", script)
    for phase in ours:
        if first_difference(our_errors[phase], their_errors[phase]):
            sys.exit(f"{workload.__name__}, {phase}: errors differ: {our_errors[phase]}, {their_errors[phase]}")
        work = f"Solver, {workload.__name__} of {count:,}: {phase.replace('0-', '0 ')}"
        yield Row(work, ours[phase], "kiwi", theirs[phase], faster=faster)


def column():
    return compare(workloads.column, 1000, faster=100)


def other_workloads():
    return (row for workload, count in OTHER_WORKLOADS for row in compare(workload, count, faster=2))


def recorded_systems():
    """The distinct systems that `onion layout` solves for a folder's storyboards, thinned evenly if they are many."""
    corpus = ROOT.parent / "shared/corpus"
    folder = os.environ.get("ONION_BENCH_SCENES") or (corpus if corpus.exists() else ROOT / "Examples")
    words = ["layout", folder, "--no-build", "--jobs", "1"]
    messages = programs.run(programs.product("onion"), *words, check=False, ONION_PRINT_SYSTEMS="1").messages
    lines = list(dict.fromkeys(line for line in messages.splitlines() if line.startswith("system: ") and ";c " in line))
    if not lines:
        sys.exit(f"{folder} has no scene with constraints:\n{messages[-2000:]}")
    return lines[:: -(-len(lines) // MOST_SYSTEMS)]


def scenes():
    times = []
    for script in map(workloads.recorded, recorded_systems()):
        (theirs, their_errors), (ours, our_errors) = measure("kiwi", script, 0.01), measure("onion", script, 0.01)
        # Kiwi's weights only approximate ranks, so its answer may be the worse one.
        if first_difference(our_errors["build"], their_errors["build"]) > 0:
            sys.exit("kiwi finds a better answer to:\n" + "\n".join(script.lines))
        times.append((ours["build"], theirs["build"]))
    times.sort(key=lambda pair: pair[1] / pair[0])
    for work, (ours, theirs), faster in [
        (f"{len(times)} systems of real scenes", map(sum, zip(*times)), 2),
        ("the median of those", times[len(times) // 2], 2),
        ("the least favourable of those", times[0], 1),
    ]:
        yield Row(f"Solver, {work}", ours, "kiwi", theirs, faster=faster)
