"""Works the real window from outside, and times it by what the screen shows."""
import contextlib
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import psutil

WIDTH, HEIGHT = 1280, 760
# A blinking cursor changes fewer pixels.
LEAST_CHANGE = 60
QUIET_SECONDS = 0.6


class Window:
    """One run of the program on a screen of its own. Each action returns the seconds that it took."""

    def __init__(self, *command: object) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nocursor", "-fbdir", self.folder.name, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.environment = os.environ | {"DISPLAY": ":" + self.server.stdout.readline().strip(), "QT_QPA_PLATFORM": "xcb"}
        dump = Path(self.folder.name, "Xvfb_screen0")
        self.screen = np.memmap(dump, np.uint32, "r", dump.stat().st_size - 4 * WIDTH * HEIGHT, (HEIGHT, WIDTH))

        def start() -> None:
            self.program = psutil.Popen([str(part) for part in command], env=self.environment, stderr=subprocess.DEVNULL)

        self.opening = self.until_still(start)

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        for process in (self.program, self.server):
            process.terminate()
            process.wait()
        self.folder.cleanup()

    def press(self, *keys: str) -> float:
        self.focus()
        return self.until_still(lambda: self.send("key", "--delay", "0", *keys))

    def enter(self, text: object, key: str = "Return") -> float:
        """Typing is the user's time, so only the last key counts."""
        self.focus()
        self.send("type", "--delay", "40", str(text))
        time.sleep(QUIET_SECONDS)
        return self.press(key)

    def focus(self) -> None:
        """There is no window manager to give the topmost window the keys."""
        self.send("windowfocus", "--sync", self.send("search", "--onlyvisible", "--name", ".").split()[-1])
        time.sleep(0.2)

    def send(self, *command: str) -> str:
        return subprocess.check_output(["xdotool", *command], env=self.environment, text=True)

    def processor_seconds(self) -> float:
        seconds = 0.0
        for process in (self.program, *self.program.children()):
            with contextlib.suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
        return seconds

    def until_still(self, action: Callable[[], object]) -> float:
        """The time until the screen's last change, once the program and its workers have gone quiet."""
        shown = self.screen[::2].copy()
        start = changed = time.perf_counter()
        action()
        checked, used = start, self.processor_seconds()
        while True:
            time.sleep(0.01)
            now = time.perf_counter()
            if np.count_nonzero(self.screen[::2] != shown) > LEAST_CHANGE:
                shown, changed = self.screen[::2].copy(), now
            if now - checked < QUIET_SECONDS:
                continue
            before, used, checked = used, self.processor_seconds(), now
            if used - before < QUIET_SECONDS / 10 and now - changed > QUIET_SECONDS and changed > start:
                return changed - start
            if changed == start and now - start > 10:
                raise RuntimeError("The window showed nothing new.")
