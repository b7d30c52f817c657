"""Layouts as scripts of solver operations, which both drivers replay. One operation stands on each line:

    v NONNEGATIVE                               make the next variable
    c ID PRIORITY RELATION CONSTANT N (VARIABLE COEFFICIENT)*N    add a constraint; RELATION is =, < or >
    p ID VARIABLE VALUE                         pin a variable to a value that will change
    s ID VALUE                                  change that value
    r ID                                        remove a constraint
    u                                           solve
    t NAME                                      end the timed phase of this name
"""

import collections
import random

REQUIRED, HIGH, MEDIUM, LOW = 1000, 750, 500, 250

View = collections.namedtuple("View", "x y w h")


class Script:
    def __init__(self):
        self.lines = []
        self.variables = 0
        self.constraints = 0

    def variable(self, non_negative=False):
        self.lines.append(f"v {int(non_negative)}")
        self.variables += 1
        return self.variables - 1

    def view(self, non_negative=True):
        return View(self.variable(), self.variable(), self.variable(non_negative), self.variable(non_negative))

    def add(self, terms, relation, constant, priority=REQUIRED):
        pairs = " ".join(f"{variable} {coefficient!r}" for variable, coefficient in terms.items())
        return self._constraint("c", f"{priority} {relation} {constant!r} {len(terms)} {pairs}")

    def pinned(self, value):
        variable = self.variable()
        return variable, self._constraint("p", f"{variable} {value}")

    def content(self, view, width, height, hugging=LOW):
        """The four constraints of an intrinsic content size."""
        for variable, length in ((view.w, width), (view.h, height)):
            self.add({variable: 1}, "<", length, hugging)
            self.add({variable: 1}, ">", length, HIGH)

    def change(self, pin, value):
        self.lines += [f"s {pin} {value}", "u"]

    def resize(self, pin, old, new):
        """A phase of its own. A small layout changes once in less time than it takes to read the clock."""
        for step in range(100):
            self.change(pin, old if step % 2 else new)
        self.end("100-resizes", solve=False)

    def end(self, phase, solve=True):
        self.lines += ["u"] * solve + [f"t {phase}"]

    def _constraint(self, operation, rest):
        self.lines.append(f"{operation} {self.constraints} {rest}")
        self.constraints += 1
        return self.constraints - 1


def column(count):
    """Views below one another that fill a height, which then shrinks."""
    script = Script()
    width, _ = script.pinned(375)
    height, height_pin = script.pinned(52 * count)
    above = None
    for index in range(count):
        view = script.view(non_negative=False)
        script.add({view.x: 1}, "=", 16)
        script.add({view.x: 1, view.w: 1, width: -1}, "=", -16)
        link = script.add({view.y: 1, above.y: -1, above.h: -1} if above else {view.y: 1}, "=", 8)
        if index == count // 2:
            middle, middle_line = link, script.lines[-1]
        script.add({view.h: 1}, ">", 20)
        script.add({view.h: 1}, "=", 44, MEDIUM)
        script.add({view.w: 1}, "=", 100, LOW)
        above = view
    script.add({above.y: 1, above.h: 1, height: -1}, "=", 0)
    script.end("build")
    script.change(height_pin, 47 * count)
    script.end("squeeze", solve=False)
    script.lines += [f"r {middle}", "u", middle_line]
    script.end("re-add")
    return script


def grid(count):
    """Rows of ten equally wide tiles, each 4:3, that fill a width."""
    script = Script()
    width, width_pin = script.pinned(1024)
    above = None
    for _ in range(count // 10):
        row = [script.view() for _ in range(10)]
        for left, view in zip([None] + row, row):
            script.add({view.x: 1, left.x: -1, left.w: -1} if left else {view.x: 1}, "=", 4)
            script.add({view.y: 1, above.y: -1, above.h: -1} if above else {view.y: 1}, "=", 4)
            script.add({view.w: 1, view.h: -4 / 3}, "=", 0)
            script.add({view.w: 1}, "=", 80, LOW)
            if left:
                script.add({view.w: 1, row[0].w: -1}, "=", 0)
        script.add({row[-1].x: 1, row[-1].w: 1, width: -1}, "=", -4)
        above = row[0]
    script.end("build")
    script.resize(width_pin, 1024, 768)
    return script


def nesting(count):
    """Each view inset in the one before. Widths come from outside, and heights from the innermost content."""
    script = Script()
    width, width_pin = script.pinned(4 * count + 400)
    outer = View(None, None, width, script.variable(True))
    for _ in range(count):
        view = script.view()
        script.add({view.x: 1}, "=", 2)
        script.add({view.y: 1}, "=", 2)
        script.add({view.x: 1, view.w: 1, outer.w: -1}, "=", -2)
        script.add({view.y: 1, view.h: 1, outer.h: -1}, "=", -2)
        outer = view
    script.content(outer, 200, 20)
    script.end("build")
    script.resize(width_pin, 4 * count + 400, 4 * count + 100)
    return script


def feed(count):
    """Self-sizing cells of five views below one another: a picture, two labels beside it, and a button."""
    script, sizes = Script(), random.Random(1)
    width, width_pin = script.pinned(393)
    above = None
    for _ in range(count // 5):
        cell, picture, title, body, button = (script.view() for _ in range(5))
        script.add({cell.x: 1}, "=", 0)
        script.add({cell.x: 1, cell.w: 1, width: -1}, "=", 0)
        script.add({cell.y: 1, above.y: -1, above.h: -1} if above else {cell.y: 1}, "=", 1)
        script.add({picture.x: 1}, "=", 16)
        script.add({picture.y: 1}, "=", 12)
        script.add({picture.w: 1}, "=", 60)
        script.add({picture.h: 1, picture.w: -1}, "=", 0)
        script.add({title.x: 1, picture.x: -1, picture.w: -1}, "=", 12)
        script.add({title.y: 1, picture.y: -1}, "=", 0)
        script.add({button.x: 1, title.x: -1, title.w: -1}, ">", 8)
        script.add({button.x: 1, button.w: 1, cell.w: -1}, "=", -16)
        script.add({button.y: 1, button.h: 0.5, title.y: -1, title.h: -0.5}, "=", 0)
        script.add({body.x: 1, title.x: -1}, "=", 0)
        script.add({body.x: 1, body.w: 1, cell.w: -1}, "=", -16)
        script.add({body.y: 1, title.y: -1, title.h: -1}, "=", 4)
        for view in (picture, body):
            script.add({cell.h: 1, view.y: -1, view.h: -1}, ">", 12)
        script.add({cell.h: 1}, "=", 0, 50)
        script.content(title, sizes.randrange(80, 300), 20)
        script.content(body, sizes.randrange(80, 400), 18 * sizes.randrange(1, 5))
        script.content(button, 50, 30)
        above = cell
    script.end("build")
    script.resize(width_pin, 393, 320)
    return script


def independent(count):
    """Views that share only their superview's width. One of them moves, 1,000 times."""
    script = Script()
    width, _ = script.pinned(375)
    for index in range(count):
        view = script.view()
        inset, pin = script.pinned(16)
        if index == count // 2:
            middle = pin
        script.add({view.x: 1, inset: -1}, "=", 0)
        script.add({view.x: 1, view.w: 1, width: -1}, "<", -16)
        script.add({view.y: 1}, "=", 30 * index)
        script.content(view, 300, 20)
    script.end("build")
    for step in range(1000):
        script.change(middle, step * 37 % 100)
    script.end("1,000-changes", solve=False)
    return script


def recorded(line):
    """A system that was printed under ONION_PRINT_SYSTEMS, to be built and solved."""
    script = Script()
    script.lines = line.removeprefix("system: ").split(";")
    script.end("build")
    return script
