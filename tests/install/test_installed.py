"""Petri as it is once installed, with no source or build folder left."""

import configparser
import gzip
import os
import pathlib
import unittest

from driver import APP, CLI, GLIDER, WindowTest, activate, output_of

SHARE = pathlib.Path(os.environ["PETRI_PREFIX"]) / "share"
APP_ID = "io.github.petri_life.Petri"
DESKTOP = {**os.environ, "XDG_DATA_DIRS": f"{SHARE}:/usr/share"}


def read_keys(path):
    keys = configparser.ConfigParser(interpolation=None)
    keys.read_string(path.read_text())
    return keys[keys.sections()[0]]


def find_type(path):
    return output_of("gio", "info", "-a", "standard::content-type", path, env=DESKTOP).split()[-1]


class Installed(WindowTest):
    def test_window_has_its_schema_translation_and_library(self):
        petri = self.start(title="無題", LANGUAGE="ja")
        petri.click(petri.find_in_library("ゴスパーのグライダー銃"))
        petri.find("個体数 36")

    def test_window_has_its_examples(self):
        petri = self.start()
        activate("run-example", "phases.lua")
        petri.find("First draw or select an oscillator or a spaceship")

    def test_desktop_knows_each_format(self):
        self.write("a.rle", "#C A comment comes first.\n" + GLIDER)
        self.write("a.mcl", "#MCell 4.20\n#L 3A\n")
        (self.folder / "b.rle.gz").write_bytes(gzip.compress(GLIDER.encode()))
        for name in "a.cells", "a.lif", "a.mc", "a.mc.gz":
            output_of(CLI, "convert", self.folder / "a.rle", self.folder / name)
        thumbnailer = read_keys(SHARE / f"thumbnailers/{APP_ID}.thumbnailer")
        for path in sorted(self.folder.iterdir()):
            mime = find_type(path)
            self.assertIn(APP_ID, output_of("gio", "mime", mime, env=DESKTOP), path.name)
            self.assertIn(mime, thumbnailer["MimeType"].split(";"))
            image = self.folder / "thumbnail"
            arguments = {"%i": path, "%o": image, "%s": 128}
            output_of(*(arguments.get(word, word) for word in thumbnailer["Exec"].split()))
            self.assertEqual(image.read_bytes()[:4], b"\x89PNG")
            image.unlink()

    def test_other_formats_with_our_extensions_are_left_alone(self):
        self.write("sendmail.mc", "divert(-1)dnl\nOSTYPE(linux)dnl\n")
        self.write("media.mcl", '<application url="a.html"/>\n')
        (self.folder / "utah.rle").write_bytes(b"\x52\xcc\0\0\0\0\2\0\2\0\2\3\x08\0\0\0\7\0")
        for path in self.folder.iterdir():
            self.assertNotIn("life", find_type(path), path.name)

    def test_desktop_file_names_the_program_in_full(self):
        self.assertEqual(read_keys(SHARE / f"applications/{APP_ID}.desktop")["Exec"], f"{APP} %U")

    def test_icons_and_man_pages(self):
        icon = read_keys(SHARE / f"applications/{APP_ID}.desktop")["Icon"]
        for name in (f"icons/hicolor/scalable/apps/{icon}.svg", "man/man1/petri.1",
                     f"icons/hicolor/symbolic/apps/{icon}-symbolic.svg", "man/man1/petri-cli.1"):
            self.assertTrue((SHARE / name).is_file(), name)


if __name__ == "__main__":
    unittest.main()
