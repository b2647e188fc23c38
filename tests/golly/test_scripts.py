"""Scripts in Petri and in Golly's window: those that come with Golly, and random calls."""

import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

from test_golly import CLI, GOLLY, SKIPPED

SCRIPTS = pathlib.Path(__file__).parents[1] / "script"
WINDOW = "/usr/games/golly"
POPULATIONS = {"bricklayer": 968, "pd-glider": 4845, "p1100-MWSS-gun": 19528,
               "life-integer-gun30": 6759, "gun-demo": 2418}
# Each starts from a selected spaceship. The answer is for its getstring.
ANSWERS = {"oscar": "", "goto": "1,001", "shift": "3 -2 xor", "tile": "", "tile-with-clip": "",
           "metafier": "", "invert": "", "density": "", "make-torus": "", "toLife": "",
           "toLifeHistory": "", "alt-wicks": "", "p59-glider-loop": "", "giffer": "4 2 1 1 5",
           **dict.fromkeys(POPULATIONS, "")}
RUN_EACH = """
local real = golly
local g = real()
local answer, message
function golly()
  local own = real()
  own.getstring = function() return answer end
  own.savedialog = function() return g.getdir("data") .. "out.gif" end
  own.show = function(text) message = text end
  return own
end
for _, trial in ipairs({%s}) do
  answer, message = trial[2], ""
  g.new("")
  g.setrule(trial[1] == "toLife" and "LifeHistory" or "B3/S23")
  g.putcells(g.parse("bo2bo$o$o3bo$4o!"))
  g.select({-1, -1, 8, 6})
  g.copy()
  g.select(trial[1]:find("tile") and {-9, -7, 40, 30} or {0, 0, 6, 4})
  dofile(trial[1] .. ".lua")
  local box = g.getrect()
  print(trial[1], g.getrule(), g.getgen(), g.getpop(), table.concat(box, ","), g.hash(box),
        (message:gsub("/.*/", "")))
end
for byte in io.lines(g.getdir("data") .. "out.gif", 1) do io.write(byte:byte(), " ") end
"""


class Scripts(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        # Copies, so that Petri's own gplus is the one in use.
        for path in (*GOLLY.glob("Scripts/Lua/*.lua"), *GOLLY.glob("Patterns/**/*.lua"),
                     *SCRIPTS.glob("*.lua")):
            shutil.copy(path, self.folder)

    def launch(self, *command):
        return subprocess.run(command, capture_output=True, text=True, cwd=self.folder, timeout=300,
                              env={**os.environ, "HOME": str(self.folder), "LANGUAGE": "en",
                                   "XDG_DATA_HOME": str(self.folder / "data")})

    def in_petri(self, name):
        done = self.launch(CLI, "script", name)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.splitlines()

    def in_golly(self, name):
        """Left to itself, the window would stay open."""
        (self.folder / "once.lua").write_text(
            f"local ok, why = pcall(dofile, '{name}')\n"
            "if not ok then print(why) end io.stdout:flush() os.exit()")
        return self.launch("xvfb-run", "-a", WINDOW, self.folder / "once.lua").stdout.splitlines()

    def test_own_scripts_print_the_same(self):
        for name in "random-edits.lua", "helpers.lua":
            self.assertEqual(self.in_petri(name), self.in_golly(name))

    def test_installed_scripts_leave_the_same(self):
        trials = ", ".join(f"{{'{name}', '{answer}'}}" for name, answer in ANSWERS.items())
        (self.folder / "each.lua").write_text(RUN_EACH % trials)
        lines = self.in_petri("each.lua")
        self.assertEqual(lines[:-1], self.in_golly("each.lua")[:-1])
        self.assertEqual(len(lines), len(ANSWERS) + 1)
        self.assertRegex(lines[-1], "^71 73 70 ")

    def test_constructions_where_they_are_installed(self):
        for name, population in POPULATIONS.items():
            self.launch(CLI, "script", GOLLY / f"Scripts/Lua/{name}.lua", "-o", f"{name}.mc")
            result = self.launch(CLI, "run", f"{name}.mc").stdout
            self.assertIn(f"population: {population}\n", result)

    def test_others_name_what_they_need(self):
        (self.folder / "start.rle").write_text("x = 3, y = 3, rule = LifeHistory\nbo$2bo$3o!")
        for path in GOLLY.glob("Scripts/Lua/*.lua"):
            if path.stem not in (*ANSWERS, "envelope", "move-selection"):
                done = self.launch(CLI, "script", path, "start.rle")
                self.assertEqual(done.returncode, 1, path)
                self.assertTrue(re.search(r"\.lua:\d+: (overlay|getevent|getxy): ", done.stderr),
                                done.stderr)


if __name__ == "__main__":
    if not (GOLLY.exists() and os.path.exists(WINDOW)):
        sys.exit(SKIPPED)
    unittest.main()
