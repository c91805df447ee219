"""Opens playground.html from disk in Firefox and in WebKit, on each kind of input."""

import shutil
import time
import unittest
from pathlib import Path

import drivers
from replay import lem_in, sample

TYPE = """const box = document.getElementById('input');
box.value = arguments[0];
box.dispatchEvent(new Event('input'));"""

PICK = """const menu = document.getElementById('examples');
menu.value = arguments[0];
menu.dispatchEvent(new Event('change'));"""

TEXT = "return document.getElementById(arguments[0])?.textContent ?? ''"


class Firefox(unittest.TestCase):
    engine = drivers.Firefox

    @classmethod
    def setUpClass(cls):
        for program in cls.engine.programs:
            if not shutil.which(program):
                raise unittest.SkipTest(f"{program} is not on PATH")
        cls.driver = cls.engine()
        cls.addClassCleanup(cls.driver.close)

    def setUp(self):
        self.driver.open(Path("playground.html").resolve().as_uri())
        self.has("headline", "OK turns=8 moves=40 optimum=8 proved")

    def has(self, name, text):
        deadline = time.monotonic() + drivers.PATIENCE
        while text not in self.driver.run(TEXT, name) and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertIn(text, self.driver.run(TEXT, name))

    def test_each_kind_of_text_is_answered(self):
        trap = sample("valid/shortest-route-blocks-two.map")
        for text, headline in (
            (lem_in("--max-routes 1", trap), "OK turns=12 moves=30 optimum=8"),
            (sample("flyin/valid/mast.map"), "OK turns=5 moves=9 optimum=5 proved"),
            (sample("mazes/blocks.txt"), "route=22 walked=22 shortest=22"),
            (sample("mazes/a-maze-ing.txt"), "OK path="),
            (sample("chmaze/must-wait.txt"), "1 case answered"),
        ):
            self.driver.run(TYPE, text.decode())
            self.has("headline", headline)

    def test_a_picture_is_solved_and_drawn(self):
        self.driver.run(PICK, "mazes/picture.png")
        figures = lem_in("maze --summary", sample("mazes/picture.png"))
        self.has("headline", figures.decode().strip())
        width = self.driver.run("return document.getElementById('picture').width")
        self.assertGreater(width, 1)

    def test_a_network_is_replayed(self):
        self.driver.run(PICK, "networks/school.map")
        self.has("headline", "OK turns=32")
        self.driver.enter_frame()
        self.has("grade", "Optimal, proved")
        self.has("bottlenecks", "full")


class WebKit(Firefox):
    engine = drivers.WebKit
