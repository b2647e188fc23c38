"""Seeded random keys and clicks. PETRI_RANDOM_SECONDS makes the run longer."""

import os
import random
import re
import signal
import subprocess
import threading
import time

from driver import GLIDER, SPOIL_FREED_MEMORY, STALL_SECONDS, WindowTest, xdotool

SECONDS = int(os.environ.get("PETRI_RANDOM_SECONDS", 10))
SEED = int(os.environ.get("PETRI_RANDOM_SEED", 1))
MEMORY_LIMIT_MIB = 64
MAX_WINDOWS = 3
# To the display, menus and tooltips are windows too, called just "Petri".
TITLE_END = " – Petri"
MARGIN = 10
# Clicks keep off the corner with the main menu and the window's buttons, which could end the run.
CORNER_WIDTH, CORNER_HEIGHT = 190, 60
KEYS = """
    Return Return space space BackSpace bracketleft bracketright bracketright q q Escape Escape
    Left Right Up Down shift+Left shift+Down shift+Right ctrl+Left ctrl+Up alt+Right Tab shift+Tab
    plus minus f d s p r x y n m comma period Delete shift+Delete shift+Return Insert Menu F9 1 7
    ctrl+a ctrl+c ctrl+x ctrl+v ctrl+z ctrl+z ctrl+shift+z ctrl+r ctrl+d ctrl+l ctrl+h ctrl+i
    ctrl+k ctrl+f ctrl+g ctrl+shift+g ctrl+u ctrl+n ctrl+e ctrl+s ctrl+o alt+Return ctrl+question
    e e F1 t b ctrl+comma o o shift+r shift+n ctrl+m ctrl+shift+c ctrl+shift+o
""".split()
# These could write anywhere, so they are dismissed.
FILE_DIALOGS = ("Save As", "Open a Pattern", "Add to the Library", "Export a Picture")


class RandomInput(WindowTest):
    def use_pointer(self, window):
        width, height = map(int, re.search(r"(\d+)x(\d+)",
                                           xdotool("getwindowgeometry", window)).groups())
        if min(width, height) <= 2 * MARGIN:
            return  # Between two windows, a placeholder of one pixel has the focus.
        places = [[self.random.randrange(MARGIN, side - MARGIN) for side in (width, height)]
                  for _ in range(3)]
        if any(x > width - CORNER_WIDTH and y < CORNER_HEIGHT for x, y in places):
            return
        first, *later = (["mousemove", "--window", window, x, y] for x, y in places)
        button = self.random.choice([1, 1, 1, 1, 2, 3, 4, 5])
        # Dragging the title bar would take the window off the screen.
        is_drag = self.random.random() < 0.4 and places[0][1] > CORNER_HEIGHT
        moves = sum(later, []) if is_drag else []
        xdotool(*first, "mousedown", button, *moves, "mouseup", button)

    def act(self, petri):
        window = xdotool("getwindowfocus")
        title = xdotool("getwindowname", window)
        self.titles.add(title)
        is_dialog = not title.endswith(TITLE_END)
        if title in FILE_DIALOGS or (is_dialog and self.random.random() < 0.2):
            petri.keys("Escape")
        elif not is_dialog and len(petri.windows(TITLE_END)) > MAX_WINDOWS:
            petri.keys("Escape ctrl+w")
            time.sleep(1)
            petri.keys("alt+d")
        elif self.random.random() < 0.65:
            petri.keys(self.random.choice(KEYS))
        else:
            self.use_pointer(window)

    def test_a_stall_is_noticed(self):
        petri = self.start()
        petri.process.send_signal(signal.SIGSTOP)
        threading.Timer(STALL_SECONDS + 1, petri.process.send_signal, [signal.SIGCONT]).start()
        self.assertRaisesRegex(AssertionError, "stalled", self.check_no_stall, petri)

    def test_no_crash_warning_or_stall(self):
        self.random = random.Random(SEED)
        self.write_settings(f"memory-limit={MEMORY_LIMIT_MIB}")
        # The title bar's menu would minimise or close the window.
        self.write("config/gtk-4.0/settings.ini", "[Settings]\ngtk-titlebar-right-click=none\n")
        petri = self.start(self.write("a.rle", GLIDER), **SPOIL_FREED_MEMORY)
        for _ in range(max(SECONDS // 60, 1)):
            end = time.monotonic() + min(SECONDS, 60)
            waits = []
            self.titles = set()
            while time.monotonic() < end:
                try:
                    self.act(petri)
                except subprocess.CalledProcessError:
                    pass  # The window closed meanwhile.
                waits.append(self.check_no_stall(petri))
            print(f"{len(waits)} actions, longest wait {max(waits):.2f} s, {petri.mebibytes()} MiB")
            self.assertGreater(len(self.titles), 1, "The input neither edited nor opened a dialog")
        self.assertIsNone(petri.process.poll())
