"""The clipboard, dialogs and notices, in the real window."""

import subprocess
import time
import zipfile

from driver import (APP, CLI, EMPTY, GLIDER, SPOIL_FREED_MEMORY, WindowTest, activate, copy_text,
                    output_of, wait_for, xdotool)


class Editing(WindowTest):
    def test_copy_paste_and_rotate(self):
        path = self.write("a.rle", "x = 4, y = 1\n4o!\n")
        petri = self.start(path)
        petri.keys("ctrl+a ctrl+c Escape Down Down ctrl+v r Return ctrl+s")
        self.check_file(path, population="8", bounds="0 0 4 6")
        self.assertIn("4o!", output_of("xclip", "-selection", "clipboard", "-out"))

    def test_large_copy_reaches_other_programs(self):
        path = self.folder / "a.rle"
        output_of(CLI, "soup", "--size", "1000x1000", "--seed", 1, "-o", path)
        petri = self.start(path)
        petri.keys("ctrl+a ctrl+c")
        for target in "UTF8_STRING", "text/plain;charset=utf-8", "text/plain":
            text = wait_for(lambda: output_of("xclip", "-selection", "clipboard", "-out", "-target",
                                              target), target)
            self.assertTrue(text.split("rule =")[1] == path.read_text().split("rule =")[1], target)
            self.occupy_free_window_id()

    def occupy_free_window_id(self):
        """GTK 4.8 frees a large transfer twice if another begins for the same window id before it
        has tidied up, and X would give each xclip the id of the last."""
        client = self.enterContext(subprocess.Popen(["xprop", "-root", "-spy", "_NET_SUPPORTED"],
                                                    stdout=subprocess.PIPE))
        self.addCleanup(client.terminate)
        client.stdout.readline()

    def test_pasted_post_brings_its_torus(self):
        copy_text("x = 3, y = 1, rule = B3/S23:T9,8\n3o!")
        petri = self.start()
        petri.find("Field.*")
        petri.keys("ctrl+v Return")
        petri.find("B3/S23:T9,8")
        petri.find("Population 3")

    def test_paste_from_another_program(self):
        path = self.write("a.rle", EMPTY)
        copy_text(f"[code]{GLIDER}[/code]")
        petri = self.start(path)
        petri.find("Field.*")  # By then the toolkit has learnt what the clipboard offers.
        petri.keys("ctrl+v Left Return ctrl+s")
        self.check_file(path, population="5", bounds="-1 0 3 3")

    def test_repeated_notices_do_not_pile_up(self):
        petri = self.start(self.write("a.rle", "x = 2, y = 2, rule = B3/S23:P2,2\n2o$2o!"))
        petri.keys("ctrl+a " + "alt+Right " * 20)
        petri.find("That would push cells.*")
        wait_for(lambda: not petri.shows("That would push cells.*"), "the notice to go")

    def test_notice_may_run_out_while_the_window_is_minimised(self):
        petri = self.start(**SPOIL_FREED_MEMORY)
        xdotool("windowminimize", "--sync", petri.window)
        activate("paste")
        time.sleep(9)  # Longer than the notice lasts.
        xdotool("windowactivate", "--sync", petri.window)
        wait_for(lambda: not petri.shows("There is no text.*"), "the notice to go")
        petri.keys("q")
        petri.find("Population 1")

    def test_step_back_and_the_choice_of_generation(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        petri.keys("space " * 6 + "BackSpace BackSpace ctrl+s")
        petri.answer(r"Save Which Generation\?", "Return", "a.rle")
        self.check_file(path, generation="4", bounds="1 1 3 3")

    def test_rule_dialog_and_states(self):
        path = self.write("a.rle", EMPTY)
        petri = self.start(path)
        petri.keys("ctrl+u")
        petri.answer("Overpopulation.*", "B 9", None)
        petri.find(".*at most 8 neighbours")
        petri.keys("BackSpace 3 6 slash S 2 3 Return")
        petri.focus("a.rle")
        petri.keys("ctrl+h period period q ctrl+s")
        wait_for(lambda: path.read_text().endswith("B36/S23History\nC!\n"), "a marked cell")

    def test_picking_from_a_zip(self):
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            archive.writestr("one.rle", "3o!")
            archive.writestr("one.rle", "4o!")
            archive.writestr("two.rle", "2o!")
            archive.writestr("one.rle", GLIDER)
        petri = self.start()
        output_of(APP, self.folder / "a.zip")
        petri.answer("Choose a Pattern", "Down Down Down Return", "a.zip")
        petri.find("Population 5")

    def test_properties_with_a_pile_of_combining_marks(self):
        comment = "#C a" + "\u0301" * 20000 + "\n"
        path = self.write("a.rle", comment + GLIDER)
        petri = self.start(path)
        petri.keys("alt+Return")
        self.check_no_stall(petri)
        petri.answer("Comments", "x Return", "• a.rle")
        petri.keys("ctrl+s")
        wait_for(lambda: path.read_text().startswith("#N x\n" + comment), "the whole comment")

    def test_properties_are_saved(self):
        path = self.write("a.rle", GLIDER)
        petri = self.start(path)
        petri.keys("alt+Return")
        petri.answer("Comments", "less b greater Return", "• a.rle")
        petri.keys("ctrl+s")
        wait_for(lambda: path.read_text().startswith("#N <b>\n"), "the name in the file")
