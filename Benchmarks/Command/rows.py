"""The rows that time the whole `onion` process."""

import functools
import json
import os
import sys

import programs
from Command import storyboards
from table import Row, megabytes


def onion(*words, **options):
    return programs.run(programs.product("onion"), *words, **options)


def peak_memory(*words):
    return programs.peak_memory(programs.product("onion"), *words)


def growth():
    folder = programs.empty_folder("growth")
    for shape in (storyboards.flat, storyboards.stacked, storyboards.nested):
        files = [storyboards.write(folder / f"{shape.__name__}-{count}.storyboard", shape(count)) for count in (1000, 10000)]
        few, many = programs.race(3, *(functools.partial(onion, "layout", file, "--format", "json") for file in files))
        check_leaves(many, 10000)
        work = f"`onion layout`, 10,000 views, {shape.__name__}"
        yield Row(work, many.seconds, "1,000 views", few.seconds, at_most=15)
        few, many = (peak_memory("layout", file) for file in files)
        yield Row(f"{work}: memory", many, "1,000 views", few, at_most=12, unit=megabytes)


def check_leaves(usage, count):
    def tops(view, above):
        top = above + view["frame"][1]
        return [top] if not view["subviews"] else [leaf for inner in view["subviews"] for leaf in tops(inner, top)]

    found = tops(json.loads(usage.output)["screens"][0]["root"], 0)
    if usage.messages or len(found) != count or any(b - a < 28 for a, b in zip(found, found[1:])):
        sys.exit(f"The {count} views do not stand below one another.\n{usage.messages}")


def depth():
    folder = programs.empty_folder("depth")
    files = [storyboards.write(folder / f"Deep{count}.storyboard", storyboards.deep(count)) for count in (20, 200)]
    few, many = programs.race(3, *(functools.partial(onion, "check", file, check=False) for file in files))
    if "in 1 screen on" not in many.messages:
        sys.exit(f"The deep screen was not checked.\n{many.messages}")
    yield Row("`onion check`, views nested 200 deep", many.seconds, "20 deep", few.seconds, at_most=12)


def render():
    folder = programs.empty_folder("render")
    full, sparse = (
        storyboards.write(folder / f"{name}.storyboard", storyboards.form(name, cards))
        for name, cards in (("Full", 8), ("Sparse", 1))
    )
    ours, beside = programs.race(
        15,
        lambda: onion("render", full, "--out", folder).seconds,
        lambda: onion("render", sparse, "--out", folder).seconds,
    )
    yield Row("`onion render` at 3×, a screen full of text", ours, "a nearly empty screen", beside)


def forms(name, count):
    """A folder of so many different screens, ten to a storyboard."""
    folder = programs.empty_folder(name)
    for first in range(0, count, 10):
        scenes = [storyboards.form(f"Form{number}") for number in range(first, first + 10)]
        storyboards.write(folder / f"Forms{first}.storyboard", *scenes)
    return folder


def jobs():
    if len(os.sched_getaffinity(0)) < 2:
        return print("This machine has one core, so --jobs is not measured.", file=sys.stderr)
    words = ["render", forms("jobs", 20), "--device", "phones", "--out", programs.empty_folder("pictures"), "--jobs"]
    one, two = programs.race(2, lambda: onion(*words, "1").seconds, lambda: onion(*words, "2").seconds)
    yield Row("20 screens on every phone, `--jobs 2`", two, "`--jobs 1`", one, faster=1.8)


def memory():
    out = programs.empty_folder("pictures")
    folders = [forms(f"memory-{count}", count) for count in (100, 1000)]
    for verb, *flags in (["render", "--out", out], ["layout"]):
        few, many = (peak_memory(verb, folder, "--device", "iphone-se-1", *flags) for folder in folders)
        yield Row(f"`onion {verb}`, 1,000 screens: memory", many, "100 screens", few, at_most=1.2, unit=megabytes)
