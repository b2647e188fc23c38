"""Keyboard layouts, the focus, the file chooser and stored settings."""

from driver import EMPTY, GLIDER, WindowTest, output_of, wait_for, xdotool


class Desktop(WindowTest):
    def use_layouts(self, layouts):
        output_of("setxkbmap", layouts)
        self.addCleanup(output_of, "setxkbmap", "us")

    def test_arrows_stay_with_the_field_after_a_click_on_a_slider(self):
        petri = self.start(self.write("a.rle", EMPTY))
        petri.point_at(petri.find("Speed", "slider"), 30)
        xdotool("click", 1)
        petri.keys("Right Right q")
        petri.find("Field, cursor at 2, 0, alive")

    def test_shifted_shortcuts_on_a_cyrillic_layout(self):
        self.use_layouts("ru,us")
        petri = self.start(self.write("a.rle", GLIDER))
        q, z, s = 24, 52, 39  # Key codes, so that xdotool does not switch to the Latin layout.
        for keys, population in (q, 6), (f"ctrl+{z}", 5), (f"ctrl+shift+{z}", 6):
            petri.keys(str(keys))
            petri.find(f"Population {population}")
        petri.keys(f"ctrl+shift+{s}")
        petri.focus("Save As")

    def test_power_typed_with_a_dead_key(self):
        self.use_layouts("de")
        petri = self.start(self.write("a.rle", GLIDER))
        petri.keys("ctrl+g")
        petri.answer("Go to Generation", "2 dead_circumflex 1 0 Return", "a.rle")
        petri.find("Generation 1,?024")

    def test_open_shows_a_file_without_an_extension(self):
        petri = self.start(self.write("patterns/a.rle", GLIDER))
        self.write("patterns/bare", GLIDER)
        petri.keys("ctrl+o")
        petri.focus("Open a Pattern")
        # The list is not accessible, and fills in its own time.
        wait_for(lambda: petri.keys("End Return") or petri.windows("^bare"), "the file to open")

    def test_maximised_window_is_remembered(self):
        self.write_settings("window-maximized=true")
        petri = self.start()
        wait_for(lambda: "MAXIMIZED" in output_of("xprop", "-id", petri.window, "_NET_WM_STATE"),
                 "the window to be maximised")

    def test_no_stored_size_keeps_the_window_away(self):
        for size in 2**31 - 1, -7:
            self.write_settings(f"window-width={size}\nwindow-height={size}")
            petri = self.start()
            petri.keys("space")
            petri.find("Generation 1")
            self.assertEqual(petri.end(), "")
