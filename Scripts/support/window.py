"""Uses `onion run` as a person would: a real window on a virtual display, with xdotool as mouse and keyboard.

What the app shows is read from the display's own pixels, and from `--trace`.
"""

import json
import mmap
import os
import struct
import subprocess
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ["xvfb", "xdotool", "libgtk-4-1"]
# Only a failure waits this long. It covers a compile on a machine that is busy with other things.
PATIENCE = float(os.environ.get("ONION_PATIENCE", 180))


def install(*more):
    subprocess.run([ROOT / "Scripts/set-up", *PACKAGES, *more], check=True)


class Display:
    """An X server whose screen is a file."""

    def __init__(self, cursor=False, scale=1):
        self.scale = scale
        self.folder = tempfile.TemporaryDirectory(prefix="onion-display-")
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{1400 * scale}x{1050 * scale}x24"]
            + ["-fbdir", self.folder.name, "-nolisten", "tcp", "-noreset"]
            + ["-retro" if cursor else "-nocursor"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self.server.stdout.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.environment = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        self.environment.update(
            DISPLAY=f":{number}", GDK_BACKEND="x11", GDK_SCALE=str(scale), GSK_RENDERER="cairo", GTK_A11Y="none",
            GTK_IM_MODULE="gtk-im-context-simple", LC_ALL="C.UTF-8")
        with open(Path(self.folder.name) / "Xvfb_screen0", "rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # The file is an X window dump: a header, a table of colours, and rows of blue, green, red and a spare byte.
        header = struct.unpack(">25I", self.memory[:100])
        self.stride, self.start = header[12], header[0] + 12 * header[19]

    def pixels(self, x, y, width, height):
        first = self.start + y * self.stride + 4 * x
        starts = range(first, first + height * self.stride, self.stride)
        return b"".join(self.memory[start:start + 4 * width] for start in starts)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True, timeout=PATIENCE).stdout

    def close(self):
        self.server.terminate()
        self.server.communicate()
        self.memory.close()
        self.folder.cleanup()


class Window:
    """One run of the command. Points are those of the device's screen."""

    def __init__(self, display, program, *arguments, folder=ROOT):
        self.display, self.events, self.id, self.finger = display, [], None, None
        self.errors = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(
            [program, "run", *map(str, arguments), "--trace"], cwd=folder, env=display.environment,
            stdout=subprocess.PIPE, stderr=self.errors, text=True)
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        try:
            self.wait("the first screen", lambda: self.all("rest"))
            self.id = display.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[-1]
            # With no window manager, nothing else would give it the keyboard.
            display.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)
        except BaseException:
            self.close()
            raise

    def _read(self):
        for line in self.process.stdout:
            self.events.append({**json.loads(line), "time": time.monotonic()})

    def close(self):
        self.process.terminate()
        self.process.wait()
        self.reader.join()
        self.process.stdout.close()
        self.errors.close()

    # Looking

    def all(self, event, since=0):
        return [entry for entry in self.events[since:] if entry["event"] == event]

    @property
    def printed(self):
        self.errors.seek(0)
        return self.errors.read()

    @property
    def screen(self):
        """The screen as it was when it was last at rest."""
        return self.all("rest")[-1]["screen"]

    @property
    def controllers(self):
        """The titles, or else the classes, of those that show."""
        return [row.get("title") or row["className"] for row in self.screen["controllers"] if row["isOnScreen"]]

    def element(self, label):
        return next((item for item in self.screen["elements"] if item.get("label") == label), None)

    def centre(self, label):
        x, y, width, height = self.wait(f"an element '{label}'", lambda: self.element(label))["frame"]
        return x + width / 2, y + height / 2

    def place(self, x, y):
        placement = self.all("rest")[-1]["placement"]
        scale, zoom = self.display.scale, placement["zoom"]
        return round((placement["x"] + x * zoom) * scale), round((placement["y"] + y * zoom) * scale)

    def color(self, x, y):
        blue, green, red, _ = self.display.pixels(*self.place(x, y), 1, 1)
        return red, green, blue

    def wait(self, what, condition):
        end = time.monotonic() + PATIENCE
        while not (result := condition()):
            if time.monotonic() > end or self.process.poll() is not None:
                last = [entry for entry in self.events if entry["event"] != "frame"][-1:]
                raise AssertionError(f"waited in vain for {what}\nlast event: {last}\nprinted:\n{self.printed}")
            time.sleep(0.01)
        return result

    def wait_for_color(self, x, y, color):
        def matches():
            return all(abs(shown - wanted) <= 3 for shown, wanted in zip(self.color(x, y), color))
        self.wait(f"the colour {color} at ({x}, {y})", matches)

    def rest_after(self, action, *arguments):
        """Does something, and waits until the screen is at rest again."""
        mark = len(self.events)
        action(*arguments)
        self.wait("the screen to come to rest", lambda: self.all("rest", mark))

    # Doing

    def press(self, x, y):
        self.finger = x, y
        self.display.xdotool("mousemove", *self.place(x, y), "mousedown", 1)

    def move(self, x, y, steps=10, release=False):
        """At sixty steps a second. Releasing in the same breath keeps the finger's velocity."""
        (from_x, from_y), self.finger, words = self.finger, (x, y), []
        for step in range(1, steps + 1):
            share = step / steps
            place = self.place(from_x + (x - from_x) * share, from_y + (y - from_y) * share)
            words += ["sleep", 0.016, "mousemove", *place]
        self.display.xdotool(*words, *(["mouseup", 1] if release else []))

    def release(self):
        self.display.xdotool("mouseup", 1)

    def click(self, x, y, button=1, count=1):
        self.display.xdotool("mousemove", *self.place(x, y), "click", "--repeat", count, "--delay", 1, button)

    def tap(self, label):
        self.click(*self.centre(label))

    def key(self, *names):
        self.display.xdotool("key", *names)

    def type(self, text):
        self.display.xdotool("type", "--", text)
