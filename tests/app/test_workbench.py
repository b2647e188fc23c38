"""Forum posts and constructions, in the real window."""

from driver import (GLIDER, WindowTest, activate, copy_text, find_within, named, output_of,
                    wait_for)

POSTS = [
    ("[code]\n#N First <b>\n#C More at https://example.org/a?b&c, if <i>you</i> like.\n"
     '#C [[ ZOOM 8 LABEL 1 -3 8 "here" ]]\nx = 3, y = 1, rule = B36/S23:T30,20\n3o!\n[/code]'),
    "#N Second\nx = 2, y = 2\n2o$2o!\n[[ PASTE 3o! 5 5 ]]\nA pond would do too.",
    "Look what I found:\nx = 3, y = 3, rule = LifeHistory\n.A$2.AB$3AD!",
]


def read_clipboard():
    return output_of("xclip", "-selection", "clipboard", "-out")


def move_cursor(petri, dx, dy):
    petri.keys("Right " * dx + "Left " * -dx + "Down " * dy + "Up " * -dy)


class Posts(WindowTest):
    def test_three_are_read_in_one_window(self):
        petri = self.start()
        copy_text(POSTS[0])
        petri.keys("ctrl+v")
        petri.focus("First <b>")
        petri.find(r"More at https://example.org/a\?b&c, if <i>you</i> like\.")
        petri.find("B36/S23:T30,20")

        copy_text(POSTS[1])
        petri.keys("ctrl+shift+o")
        petri.focus("Second")
        petri.find(r"A pond would do too\.")
        petri.find("LifeViewer’s PASTE command was not carried out.*")

        copy_text(POSTS[2])
        petri.keys("ctrl+shift+o")
        petri.find("Look what I found:")
        petri.find("Population 5")
        wait_for(lambda: len(petri.windows(". Petri$")) == 1, "one window")

    def test_text_that_is_no_pattern_leaves_the_open_one(self):
        petri = self.start(self.write("a.rle", GLIDER))
        copy_text("x = 3, y = 3\n3o$\n3?!")
        petri.keys("ctrl+shift+o")
        petri.find("Line 3.*")
        petri.answer("Cannot Open the Clipboard", "Escape", "a.rle")
        petri.find("Population 5")


class Construction(WindowTest):
    def insert(self, petri, name):
        petri.keys("ctrl+f ctrl+a")
        petri.type(name)
        wait_for(lambda: petri.find_in_library(".+").name == name, f"{name} to come first")
        row = petri.find_in_library(name).parent.parent
        petri.click(row[row.childCount - 1])
        petri.find("Place", "(push )?button")

    def test_two_gliders_make_a_pond_and_a_post(self):
        petri = self.start(self.write("a.rle", "#N Pond\nx = 3, y = 3\nbo$2bo$3o!"))
        copy_text("obo$2o$bo!")
        petri.keys("ctrl+v")
        move_cursor(petri, 8, 1)
        petri.keys("Return")
        petri.find("Selection: Glider · spaceship.*")
        petri.keys("alt+Up n n shift+n shift+n r shift+r")
        petri.find(".*ecomes a pond at generation .*")
        petri.keys("ctrl+shift+c")
        petri.find("Copied the selection")
        petri.keys("alt+a")
        petri.find("Copied the whole pattern")
        self.assertEqual(read_clipboard(),
                         "#N Pond\nx = 11, y = 3, rule = B3/S23\nbo6bobo$2bo5b2o$3o6bo!\n")

    def test_glider_goes_through_two_snarks_into_an_eater(self):
        petri = self.start()
        petri.keys("ctrl+f")
        petri.type("snark")
        petri.keys("Return")
        petri.focus("Snark")
        self.insert(petri, "Snark")
        petri.keys("shift+r")
        move_cursor(petri, -43, 32)
        petri.keys("Return")
        # The second Snark's own glider has shown where the lane is, and can go.
        move_cursor(petri, 26, 1)
        petri.find("Glider", "label")
        petri.keys("o Delete")
        petri.find("Becomes 4 eaters, 2 Snark catalysts, 2 blocks and a glider at generation .*")
        move_cursor(petri, 18, 47)
        self.insert(petri, "Eater")
        petri.keys("Return alt+Left")
        petri.find("Becomes 5 eaters, 2 Snark catalysts and 2 blocks at generation .*")

    def test_random_fills_only_the_selection(self):
        self.write_settings("density=100")
        petri = self.start()
        petri.keys("shift+Right shift+Right shift+Down ctrl+d ctrl+i")
        petri.find("Population now: 6\nBounding box: 3×2\nTop-left corner: 0, 0")
        petri.find(r"3×2 · 2, 1 \(\+2, \+1\)")

    def test_palette_sets_the_state_to_draw(self):
        petri = self.start()
        petri.keys("ctrl+h")
        petri.press("boundary")
        petri.keys("q")
        petri.find("Field, cursor at 0, 0, boundary")
        petri.find("Population 0")

    def test_census_rows_find_paste_and_open(self):
        petri = self.start(self.write("a.rle", "3o$obo$obo!"))
        petri.keys("ctrl+k")
        petri.press("Find: Block")
        petri.find("Generation 173")
        petri.keys("o")
        petri.find("Selection: Block · still life")
        activate("copy-apgcode")
        wait_for(lambda: read_clipboard() == "xs4_33", "the apgcode")
        petri.keys("Escape")
        petri.press("Insert: Block")
        petri.find("Place", "(push )?button")
        petri.keys("Escape")
        petri.press("Open: Blinker")
        petri.focus("Blinker")
        petri.find("Population 3")


class Library(WindowTest):
    def test_selection_is_kept_and_found_again(self):
        petri = self.start(self.write("a.rle", "2o5b3o$2o!"))
        # With the pointer off the field, O goes by the cursor.
        petri.point_at(petri.find("Generation 0"))
        petri.keys("o")
        petri.find("Selection: Block.*")
        activate("add-to-library")
        petri.answer("Add the Selection to the Library", "c slash 9 Return", "a.rle")
        self.check_file(self.folder / "data/petri/library/c／9.rle", population="4")
        petri.keys("q ctrl+f")
        petri.type("c/9")
        petri.find_in_library("Added by you")
        petri.keys("Return")
        # The first window has edits, so this is a further one.
        petri.focus("c.+9.rle")
        wait_for(lambda: len(petri.windows(". Petri$")) == 2, "two windows")
        further = next(window for window in petri.accessible if "c／9" in window.name)
        patterns = find_within(further, named("Patterns", "list"), "the library")
        self.assertEqual(patterns.childCount, 1)
