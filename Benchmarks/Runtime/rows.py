"""The rows that the Swift program in this folder measures."""

import sys

import programs
from table import Row

NAME = "OnionBenchmarks"


def figures(benchmark, configuration="release"):
    lines = programs.run(programs.product(NAME, configuration), benchmark).output.splitlines()
    return {name: float(value) for name, value in (line.split("\t") for line in lines)}


def constant():
    times = figures("constant")
    yield Row("One constant changed among 10,000 views", times["10000"] / 1000, "among 100", times["100"] / 1000, at_most=2)


def row_state():
    times = figures("row-state")
    yield Row("One row's state changed in a SwiftUI list of 10,000", times["10000"] / 50, "of 100", times["100"] / 50, at_most=2)


def feed():
    times = figures("feed")
    for text, words, target in (("new", "new text", 2.8), ("cached", "text in the cache", 2)):
        work = f"100 feed cells with Auto Layout, {words}"
        yield Row(work, times[f"constraints, {text}"], "hand-set frames", times[f"frames, {text}"], at_most=target)


def flow():
    folder, program = programs.empty_folder("flow"), programs.ROOT / "Benchmarks/Runtime/Program"

    def player(taps):
        file = folder / f"taps-{taps}.yaml"
        file.write_text("appId: app\n---\n" + "- tapOn: {id: add}\n" * taps + f"- assertVisible: {taps} orders\n")
        sources = [program / "TappedScreen.swift", program / "FeedCells.swift"]
        words = ["layout", *sources, "--screen", "TappedScreen()", "--flow", file]
        return lambda: programs.run(programs.product("onion"), *words).seconds

    few, many = programs.race(5, player(10), player(510))
    yield Row("A tap in a flow", (many - few) / 500, "the test kit's", figures("tap")["taps"] / 100, at_most=2)


def containers():
    values = figures("containers")
    for name, work in (("embed", "`embed`"), ("bar", "`wrapInBar`")):
        ours, theirs = f"{name}, Onion", f"{name}, by hand"
        yield Row(f"A screen in {work}", values[ours], "by hand", values[theirs], at_most=1.1)
        if values[f"{ours}, layouts"] > values[f"{theirs}, layouts"]:
            sys.exit(f"{work} lays its content out more often than the container that is written by hand.")


def test_kit():
    debug, release = figures("test-kit", "debug"), figures("test-kit")
    for step in debug:
        yield Row(f"Test kit in a debug build, 200 views: {step}", debug[step], "release", release[step])
