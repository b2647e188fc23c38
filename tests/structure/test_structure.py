"""The shape of src/: which folders and files may use which."""

import graphlib
import pathlib
import re
import unittest

SOURCE = pathlib.Path(__file__).parents[2] / "src"
LAYERS = re.findall(r"'(\w+)'", re.search(r"layers = \[(.*?)\]",
                                          (SOURCE / "meson.build").read_text(), re.S)[1])
PROGRAMS = ["app", "cli"]
# Without their comments.
TEXTS = {str(path.relative_to(SOURCE)): re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
         for path in SOURCE.glob("*/*.[ch]")}
DEFINED_IN = {function: name for name, text in TEXTS.items()
              for function in re.findall(r"^(petri_\w+) \(", text, re.M)}


def get_folder(name):
    return name.split("/")[0]


def find_used(name):
    """The headers that a file includes, and the files whose functions it names."""
    includes = re.findall(r'#include "(\w+/[\w-]+\.h)"', TEXTS[name])
    functions = re.findall(r"\bpetri_\w+", TEXTS[name]) if name.endswith(".c") else []
    return {*includes, *filter(None, map(DEFINED_IN.get, functions))}


class Structure(unittest.TestCase):
    def test_folders_use_only_those_before_them(self):
        self.assertEqual({get_folder(name) for name in TEXTS}, {*LAYERS, *PROGRAMS})
        for name in TEXTS:
            own = get_folder(name)
            allowed = {own, *(LAYERS if own in PROGRAMS else LAYERS[:LAYERS.index(own)])}
            self.assertLessEqual({get_folder(used) for used in find_used(name)}, allowed, name)

    def test_no_files_use_each_other_in_a_circle(self):
        """A source file and its header count as one."""
        graph = graphlib.TopologicalSorter()
        for name in TEXTS:
            graph.add(name[:-2], *({used[:-2] for used in find_used(name)} - {name[:-2]}))
        graph.prepare()  # Raises an error that lists the circle.

    def test_no_folder_reads_the_private_header_of_another(self):
        for name in TEXTS:
            for used in find_used(name):
                if used.endswith("-private.h"):
                    self.assertEqual(get_folder(used), get_folder(name), name)

    def test_only_rules_names_a_family(self):
        for name, text in TEXTS.items():
            self.assertTrue(get_folder(name) == "rules" or "petri_family_" not in text, name)

    def test_only_app_sees_gtk(self):
        for name, text in TEXTS.items():
            if get_folder(name) != "app":
                self.assertIsNone(re.search("<(gtk|adwaita)", text), name)
