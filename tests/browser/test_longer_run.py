from pathlib import Path

from playwright.sync_api import expect
from replay import ReplayTest, lem_in, sample

TRAP = sample("valid/shortest-route-blocks-two.map")


class LongerRun(ReplayTest):
    def test_the_optimal_plan_plays_over_it_with_the_explanation(self):
        self.open(lem_in("--max-routes 1", TRAP))
        expect(self.page.locator("#explanation")).to_contain_text("Drop 1 route")
        self.press(*["ArrowRight"] * 8)
        self.shows("at-end", "6")
        self.shows("optimal-arrived", "10")
        self.press("Home", "ArrowRight")
        with_plan = self.page.locator("#action").screenshot()
        self.page.uncheck("#show-optimal")
        self.settle()
        self.assertNotEqual(self.page.locator("#action").screenshot(), with_plan)

    def test_an_optimal_run_has_no_plan_over_it(self):
        self.open(lem_in("", TRAP))
        expect(self.page.locator("#longer")).to_be_hidden()

    def test_the_turn_is_shown_as_the_solver_printed_it(self):
        for name in ("test1.map", "flyin/valid/mast.map", "changing/drawbridge.map"):
            lines = lem_in("", sample(name)).decode().split("\n\n")[-1].splitlines()
            self.open(sample(name))
            for line in lines:
                self.press("ArrowRight")
                self.shows("turn-moves", line)

    def test_the_picture_is_saved_as_png(self):
        self.open(TRAP)
        with self.page.expect_download() as download:
            self.page.click("#save")
        self.assertEqual(Path(download.value.path()).read_bytes()[:4], b"\x89PNG")

    def test_every_control_is_whole_on_a_phone(self):
        self.open(lem_in("generate --flow-thousand --ants 10000 --seed 1"))
        self.page.set_viewport_size({"width": 390, "height": 800})
        self.find("a")
        for control in self.page.locator("#tools button, footer > *").all():
            box = control.bounding_box()
            self.assertTrue(0 <= box["x"] <= 390 - box["width"], control)
        self.assertGreater(self.page.locator("#scrubber").bounding_box()["width"], 300)
