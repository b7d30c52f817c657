"""The rows of the table, and how their figures are written."""

import dataclasses
import typing

HEAD = "| Work | Measured | Beside | Ratio | Target | Met |\n|---|--:|---|---|---|---|"


def duration(seconds):
    value, unit = (seconds, "s") if seconds >= 1 else (seconds * 1e3, "ms") if seconds >= 1e-3 else (seconds * 1e6, "µs")
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def megabytes(count):
    return f"{count / 1e6:.0f} MB"


def ratio(value):
    return f"{value:,.{0 if value >= 20 else 1 if value >= 3 else 2}f}×"


@dataclasses.dataclass
class Row:
    """One figure beside another. Its target is to be `faster` by a factor, or `at_most` a multiple, or there is none."""

    work: str
    measured: float
    peer: str
    beside: float
    faster: float = None
    at_most: float = None
    unit: typing.Callable = duration

    def __str__(self):
        if self.faster:
            factor = self.beside / self.measured
            verdict = [f"{ratio(factor)} faster", f"{self.faster:g}× faster", factor >= self.faster]
        else:
            factor = self.measured / self.beside
            verdict = [ratio(factor)] + ([f"at most {self.at_most:g}×", factor <= self.at_most] if self.at_most else [])
        verdict = verdict[:2] + ["yes" if verdict[2] else "**no**"] if verdict[1:] else verdict + ["none", ""]
        cells = [self.work, self.unit(self.measured), f"{self.peer}: {self.unit(self.beside)}", *verdict]
        return f"| {' | '.join(cells)} |"
