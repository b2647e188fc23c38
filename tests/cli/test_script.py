"""petri-cli script."""

import os
import pathlib
import shutil
import unittest.mock

from test_cli import GLIDER, CommandTest

ROOT = pathlib.Path(__file__).parents[2]
SCRIPTS = ROOT / "tests/script"
EXAMPLES = ROOT / "data/scripts"


class Scripts(CommandTest):
    def setUp(self):
        super().setUp()
        self.enterContext(unittest.mock.patch.dict(
            os.environ, XDG_DATA_HOME=str(self.folder / "data"), HOME=str(self.folder),
            XDG_DATA_DIRS=str(self.folder / "system")))
        shutil.copytree(SCRIPTS, self.folder / "lua")
        (self.folder / "glider.rle").write_text(GLIDER)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def script(self, text, options="", **expected):
        self.write("lua/a.lua", f"local g = golly()\n{text}\n")
        return self.cli(f"script lua/a.lua {options}", **expected)

    def test_cell_arrays_are_as_in_golly(self):
        self.assertEqual(self.cli("script lua/cells.lua").stdout,
                         (SCRIPTS / "cells.out").read_text())

    def test_gplus_needs_no_golly(self):
        self.assertEqual(self.cli("script lua/helpers.lua").stdout,
                         (SCRIPTS / "helpers.out").read_text())

    def test_each_group_of_functions(self):
        scratch_folder = pathlib.Path(self.cli("script lua/functions.lua").stdout.strip())
        self.assertTrue(scratch_folder.parent.exists())
        self.assertFalse(scratch_folder.exists())

    def test_wrong_arguments_give_errors(self):
        done = self.cli("script lua/wrong-arguments.lua --memory 64")
        self.assertEqual(done.stdout, "114\ttrue\n")

    def test_messages_and_answers(self):
        done = self.script("""g.show("a") g.note("b") g.warn("c") g.error("d") g.show("")
            for i = 1, 3 do print(g.getstring("?", "usual")) end
            print(g.query("?", "?"), g.savedialog(), g.savedialog("", "", "/a", "b"),
                  g.opendialog())
            g.exit("e") print("no")""", "--answer -5 --answer= --choose /c")
        self.assertEqual(done.stdout, "-5\n\nusual\nYes\t/c\t/a/b\t\n")
        self.assertEqual(done.stderr, "a\nb\nc\nd\ne\n")

    def test_pattern_comes_in_and_goes_out_alone(self):
        done = self.script("""print(g.getname()) io.write("w") os.execute("echo x")
            g.run(4) g.setname("Moved")""", "glider.rle --rule HighLife -o -")
        self.assertEqual(done.stdout, "#CXRLE Pos=1,1 Gen=4\n#N Moved\n"
                         f"x = 3, y = 3, rule = B36/S23\n{GLIDER}\n")
        self.assertIn("glider.rle\n", done.stderr)

    def test_error_names_its_line_and_writes_nothing(self):
        for text, cause in {
            "g.setcell(0, 0)": "bad argument #3 to 'setcell'", "end": "<eof>",
            "error('at 1:30: why', 0)": "why",
            "error({})": "table", "coroutine.yield()": "yields",
            "g.overlay('create 1 1')": "overlay", "os.exit(3)": "status 3",
            "require('gplus').pattern('o').put('x')": "putcells",
            "g.continue(select(2, pcall(function() error('late') end)))": "late",
            "local t = {} while true do t[#t + 1] = #t end": "memory limit of 8 MiB",
            "g.select({0, 0, 30000, 30000}) g.randfill(50)": "memory limit of 8 MiB",
        }.items():
            message = self.script(text, "--memory 8 -o out.rle", status=1).stderr
            self.assertRegex(message, r"lua/a\.lua:2: ")
            self.assertIn(cause, message)
            self.assertFalse((self.folder / "out.rle").exists())

    def test_exit_of_the_system_cannot_be_caught(self):
        self.assertEqual(self.script("pcall(os.exit) print('on')").stdout, "")

    def test_garbage_does_not_count_towards_the_limit(self):
        done = self.script("""for i = 1, 300 do
              g.select({0, 0, 200, 200}) g.randfill(30) g.run(1)
              local text = ("x"):rep(100000) .. g.getpop()
            end print(g.getgen())""", "--memory 4")
        self.assertEqual(done.stdout, "300\n")

    def test_where_modules_are_found(self):
        for folder in ".", "lua", "data/petri/scripts", "system/golly/Scripts/Lua":
            self.write(f"{folder}/in_{pathlib.Path(folder).name}/init.lua", "return true")
        done = self.script("""for _, name in ipairs({"", "lua", "scripts", "Lua"}) do
            print((pcall(require, "in_" .. name))) end""")
        self.assertEqual(done.stdout.split(), ["false", "true", "true", "true"])

    def test_soups_are_those_of_the_command(self):
        self.cli("soup --id petri7 --symmetry D4_+2 -o a.cells")
        self.script("g.putcells(petri.soup('petri7', 'D4_+2'))", "-o b.cells")
        rows = [[line for line in (self.folder / name).read_text().splitlines() if line[:1] != "!"]
                for name in ("a.cells", "b.cells")]
        self.assertEqual(*rows)

    def test_wrong_calls(self):
        self.assertIn("none.lua", self.cli("script none.lua", status=1).stderr)
        self.cli("script", status=2)
        self.cli("script lua/cells.lua glider.rle more", status=2)

    def example(self, name, options="", **expected):
        shutil.copy(EXAMPLES / name, self.folder)
        return self.cli(f"script {name} {options} -o out.rle", **expected)

    def test_example_of_two_gliders(self):
        results = self.example("two-gliders.lua").stdout.splitlines()
        self.assertLessEqual({"-", "1 xs4_33", "1 xs7_178c", "4 xs6_696", "1 xq4_153"}, {*results})
        self.assertIn(f"population: {10 * len(results)}", self.cli("run out.rle").stdout)

    def test_example_of_phases(self):
        self.assertEqual(self.example("phases.lua", "glider.rle", language="ja").stderr, "周期 4\n")
        self.assertIn("xq4_153: 4", self.cli("census out.rle").stdout)
        self.assertIn("oscillator or a spaceship", self.example("phases.lua").stderr)

    def test_example_of_the_longest_soup(self):
        settles = self.example("longest-soup.lua", "--answer 3").stderr.split()[-1]
        self.assertIn(f"settles: {settles}\n", self.cli("census out.rle").stdout)

    def test_example_of_a_ring(self):
        self.example("ring.lua", "--answer 9")
        self.assertIn("generation: 60", self.cli("run out.rle").stdout)
        self.assertIn("from 2 to 500", self.example("ring.lua", "--answer wide").stderr)
