"""Closing, crashing and changing files, in the real window."""

import signal
import subprocess

from driver import APP, GLIDER, WindowTest, activate, describe, output_of, wait_for


class NothingLost(WindowTest):
    def test_closing_asks_first(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        petri.keys("q ctrl+w")
        petri.answer(r"Save Changes\?", "Escape", "• a.rle")
        petri.keys("ctrl+q")
        petri.answer(r"Save Changes\?", "Return", None)
        wait_for(lambda: petri.process.poll() == 0, "the program to end")
        self.assertEqual(describe(path)["population"], "6")
        self.assertEqual(self.drafts(), [])

    def test_discarding_removes_the_draft(self):
        petri = self.start()
        petri.keys("q")
        wait_for(self.drafts, "a draft")
        petri.keys("ctrl+w")
        petri.answer(r"Save Changes\?", "alt+d", None)
        wait_for(lambda: petri.process.poll() == 0, "the program to end")
        self.assertEqual(self.drafts(), [])

    def test_recovery_after_a_kill(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        petri.keys("q")
        wait_for(self.drafts, "a draft")
        petri.end(signal.SIGKILL)
        self.write("state/petri/drafts/1.mc", "[M2]\n4 9 9 9 9\n")

        petri = self.start(title="• a.rle")
        petri.find("Your unsaved edits were recovered|A damaged draft was set aside.*")
        wait_for(lambda: self.drafts("*.damaged"), "the damaged draft to be set aside")
        petri.keys("ctrl+s")
        self.check_file(path, population="6")
        wait_for(lambda: not self.drafts(), "the draft to go")
        self.assertEqual(len(petri.windows("Petri$")), 1)

    def test_failed_load_leaves_the_pattern(self):
        petri = self.start(self.write("a.rle", GLIDER))
        petri.keys("ctrl+o")
        petri.choose_file("Open a Pattern", self.write("<b>&.rle", "x = 1, y = 1\no$\n<i>!"))
        petri.answer("Line 3: Unexpected text at “<i>!”", "Escape", "a.rle")
        petri.find("Population 5")

    def test_change_on_disk_asks_first(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        path.write_text("3o!")
        petri.keys("q ctrl+s")
        petri.answer(".*Has Changed on Disk", "alt+r", "^a.rle")
        self.check_file(path, population="6")

    def test_undo_after_saving_a_later_generation_is_unsaved(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        petri.keys("space ctrl+s")
        petri.answer(r"Save Which Generation\?", "Return", "a.rle")
        self.check_file(path, generation="1")
        petri.keys("ctrl+z")
        petri.focus("• a.rle")
        petri.keys("ctrl+w")
        petri.find(r"Save Changes\?")

    def test_revert_and_opening_again(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        for revert in lambda: activate("revert"), lambda: output_of(APP, path):
            petri.keys("q")
            petri.focus("• a.rle")
            revert()
            petri.answer(r"Revert to the Saved File\?", "alt+r", "^a.rle")
            petri.find("Population 5")

    def test_window_with_a_question_keeps_its_pattern_and_stays_open(self):
        petri = self.start()
        petri.keys("alt+Return")
        petri.find("Comments")
        output_of(APP, self.write("a.rle", GLIDER))
        petri.focus("a.rle")
        petri.keys("ctrl+q")
        petri.answer("Comments", "x Return", "• x")

    def test_window_stays_when_saving_drops_the_rule(self):
        petri = self.start()
        petri.keys("ctrl+h q ctrl+w")
        petri.answer(r"Save Changes\?", "Return", None)
        petri.choose_file("Save As", self.folder / "a.cells")
        petri.focus("• a.cells")
        petri.find(".*leaves out.*")

    def test_no_display_points_to_the_command_line(self):
        done = subprocess.run([APP], env={}, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn("petri-cli", done.stderr)
