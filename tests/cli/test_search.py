"""petri-cli search, and soups by their IDs."""

import collections
import csv
import os
import pathlib
import pty
import re
import signal
import subprocess
import time

from test_cli import CLI, GLIDER, IS_SANITIZED, R_PENTOMINO, CommandTest

RECORDED = pathlib.Path(__file__).parents[1] / "search"
# What Petri counts, less what apgsearch does. docs/searching.md gives the reasons.
DIFFERENCES = {
    ("b3s23", "C1"): {"xp2_7": 7, "xs4_33": 7, "xs5_253": 1, "xs6_356": 1, "xs6_696": 3,
                      "xs7_25ac": -1, "xs8_69ic": 1},
    ("b3s23", "D2_+1"): {"xq4_153": -10, "xs4_33": 10},
    ("b2s34h", "C1"): {"xp2_3": 4, "xp2_4821": -2},
}


def read_table(name):
    with open(RECORDED / name) as table:
        return list(csv.DictReader(table, delimiter="\t"))


def read_counts(report):
    return collections.Counter({code: int(count) for code, count
                                in re.findall(r"^(x\w+): (\d+)", report, re.M)})


def read_cells(rle):
    return "".join(line for line in rle.splitlines() if line[0] not in "#x")


def count_soups(report):
    return int(re.search(r"^soups: (\d+)", report, re.M)[1])


class Soups(CommandTest):
    def test_ids_are_catagolues(self):
        samples = read_table("samples.tsv")
        self.assertEqual(len(samples), 16)
        for row in samples:
            made = self.cli(f"soup --id {row['id']} --symmetry {row['symmetry']} -o -").stdout
            self.assertEqual(read_cells(made), row["cells"], row["symmetry"])

    def test_wrong_calls_say_what_would_do(self):
        for arguments, message in [("--id a --size 4x4", "--id leaves no room"),
                                   ("--size 16x16 --symmetry D8_1", "Try --size 15x15"),
                                   ("--size 1x1 --symmetry C2_4", "Try --size 2x2"),
                                   ("--id a --symmetry C3", "C1, C2_1, ")]:
            self.assertIn(message, self.cli(f"soup {arguments} -o -", status=2).stderr)
        self.assertIn("larger than the field",
                      self.cli("soup --id a --rule Life:T9 -o -", status=1).stderr)

    def test_comment_makes_the_same_fill(self):
        first = self.cli("soup --size 9x9 --density 50 --symmetry d4_x1 -o -").stdout
        command = re.search(r"#C petri-cli (.*--symmetry D4_x1.*)", first)[1]
        self.assertEqual(self.cli(command + " -o -").stdout, first)


class SeveralFiles(CommandTest):
    def test_each_has_its_turn(self):
        (self.folder / "a.rle").write_text(GLIDER)
        (self.folder / "b.rle").write_text(R_PENTOMINO)
        for command in "identify", "census":
            first, second = (self.cli(f"{command} {name}").stdout for name in ("a.rle", "b.rle"))
            done = self.cli(f"{command} a.rle missing.rle b.rle", status=1)
            self.assertEqual(done.stdout, f"file: a.rle\n{first}file: b.rle\n{second}")
            self.assertIn("missing.rle", done.stderr)


class Search(CommandTest):
    def begin(self, arguments, **streams):
        work = subprocess.Popen([CLI, "search", *arguments.split()], cwd=self.folder, text=True,
                                stdout=subprocess.PIPE, env={**os.environ, "LANGUAGE": "en"},
                                **streams)
        self.enterContext(work)
        self.addCleanup(work.kill)
        return work

    def wait_for_soups(self, path):
        deadline = time.monotonic() + 60
        while not (path.exists() and count_soups(path.read_text())):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_counts_are_apgsearchs(self):
        recorded = collections.defaultdict(collections.Counter)
        for row in read_table("censuses.tsv"):
            search = row["rule"], row["symmetry"], row["seed"], int(row["soups"])
            recorded[search][row["apgcode"]] = int(row["count"])
        self.assertEqual(len(recorded), 6)
        for (rule, symmetry, seed, soups), expected in recorded.items():
            if IS_SANITIZED and (rule, symmetry) != ("b3s23", "D8_1"):
                continue
            expected.update(DIFFERENCES.get((rule, symmetry), {}))
            report = self.cli(f"search --rule {rule} --symmetry {symmetry} --seed {seed} "
                              f"--soups {soups}").stdout
            self.assertEqual(read_counts(report), expected, rule + symmetry)

    def test_report(self):
        self.assertRegex(self.cli("search --seed petri --soups 2", language="ja").stdout,
                         r"^rule: B3/S23\nsymmetry: C1\nseed: petri\nsoups: 2\nunsettled: 0\n"
                         r"objects: \d+\n(x\w+: \d+[a-z ]*\n)+"
                         r"(long-lived: petri[01] generation \d+\n){2}$")

    def test_interruption_gives_a_report(self):
        work = self.begin("--rule B36/S125 -o results.txt")
        self.wait_for_soups(self.folder / "results.txt")
        # As timeout(1) does.
        work.send_signal(signal.SIGINT)
        work.send_signal(signal.SIGINT)
        report = work.stdout.read()
        seed = re.search("^seed: (.+)", report, re.M)[1]
        self.assertEqual(work.wait(), 0)
        self.assertEqual(report, self.cli(f"search --rule B36/S125 --seed {seed} "
                                          f"--soups {count_soups(report)}").stdout)

    def test_carries_on_after_a_kill(self):
        path = self.folder / "results.txt"
        work = self.begin("--rule B36/S125 --symmetry C2_4 --seed k -o results.txt")
        self.wait_for_soups(path)
        work.kill()
        work.wait()
        soups = count_soups(path.read_text()) + 100
        self.assertEqual(
            self.cli(f"search --soups {soups} -o results.txt").stdout,
            self.cli(f"search --rule B36/S125 --symmetry C2_4 --seed k --soups {soups}").stdout)

    def test_other_files_are_left_alone(self):
        (self.folder / "glider.rle").write_text(GLIDER)
        self.assertIn("glider.rle: Line 1: ", self.cli("search -o glider.rle", status=1).stderr)
        self.assertEqual((self.folder / "glider.rle").read_text(), GLIDER)
        self.cli("search --seed a --soups 1 -o a.txt")
        kept = (self.folder / "a.txt").read_text()
        for option in "--seed b", "--rule tlife", "--symmetry D2_x":
            self.assertIn("another search", self.cli(f"search {option} -o a.txt", status=1).stderr)
        self.assertEqual((self.folder / "a.txt").read_text(), kept)
        self.assertIn("no/a.txt", self.cli("search -o no/a.txt", status=1).stderr)

    def test_rules_that_cannot_be_searched(self):
        for rule, message in [("B2/S", "B2/S explodes"), ("WireWorld", "WireWorld: "),
                              ("Life:T64", "B3/S23:T64,64: ")]:
            self.assertIn(message, self.cli(f"search --rule {rule}", status=1).stderr)
        self.assertIn("unsettled: 1\nobjects: 0\nunsettled-soup: a0\nexplodes: a0 generation ",
                      self.cli("search --rule B2/S --seed a --soups 1").stdout)

    def test_terminal_shows_progress_and_rare_finds(self):
        screen, terminal = pty.openpty()
        self.begin("--seed petri --symmetry D8_1", stderr=terminal)
        os.close(terminal)
        with open(screen, "rb", buffering=0) as output:
            shown = b""
            while not re.search(rb"Rare find.*a second", shown, re.S):
                shown += output.read(1000)
        self.assertRegex(shown.decode(errors="replace"), r"Rare find in petri\d{4,}: x\w+")
