import re

from playwright.sync_api import expect
from replay import ReplayTest, lem_in, sample

FORK = b"""3
##start
porch 0 0
hall 1 0
cellar 1 1
larder 2 1
##end
nest 2 0
porch-hall
hall-nest
porch-cellar
cellar-larder
larder-nest

"""
MOVES = b"L1-hall L2-cellar\nL1-nest L2-larder L3-hall\nL2-nest L3-nest\n"


class Playing(ReplayTest):
    def test_steps_put_each_ant_in_its_room(self):
        self.open(FORK + MOVES)
        at = self.grid("hall", (1, 0))
        rooms = {"hall": at(1, 0), "cellar": at(1, 1), "larder": at(2, 1)}
        turns = [{}, {"hall": 1, "cellar": 2}, {"hall": 3, "larder": 2}, {}]
        counts = [(3, 0), (1, 0), (0, 1), (0, 3)]
        routes = {1: "route-0", 2: "route-1", 3: "route-0"}
        steps = [("#back", 0), *[("#forward", turn) for turn in (1, 2, 3, 3)]]
        for button, turn in steps + [("#back", turn) for turn in (2, 1, 0)]:
            self.page.click(button)
            self.shows("clock", f"Turn {turn} of 3")
            self.shows("at-start", str(counts[turn][0]))
            self.shows("at-end", str(counts[turn][1]))
            for room, (x, y) in rooms.items():
                ant = turns[turn].get(room)
                named = f"L{ant} is in {room}" if ant else f"{room}\n2 tunnels"
                self.assertEqual(self.hover(x, y), named)
                self.assertEqual(
                    self.colour(x - 10, y), ant and self.paint(routes[ant])
                )

    def test_ants_glide_along_tunnels(self):
        self.open(FORK + MOVES)
        x, y = self.grid("hall", (1, 0))(0.5, 0)
        self.assertIsNone(self.colour(x, y))
        self.page.emulate_media(reduced_motion="no-preference")
        self.page.select_option("#speed", "0.5")
        self.page.click("#play")
        self.page.wait_for_function(
            """([x, y]) => {
                const copy = new OffscreenCanvas(100, 1).getContext('2d');
                copy.drawImage(document.getElementById('action'), 50 - x, -y);
                return copy.getImageData(0, 0, 100, 1).data.some(Boolean);
            }""",
            arg=[x, y],
        )

    def test_plays_by_itself_unless_motion_is_reduced(self):
        self.open(FORK + MOVES, motion="no-preference")
        self.shows("clock", "Turn 3 of 3")
        self.open(FORK + MOVES)
        expect(self.page.locator("#play")).to_have_attribute("aria-label", "Play")
        self.shows("clock", "Turn 0 of 3")

    def test_keys_and_scrubber(self):
        self.open(FORK + MOVES)
        for key, turn in [("End", 3), ("ArrowLeft", 2), ("Home", 0), ("ArrowRight", 1)]:
            self.press(key)
            self.shows("clock", f"Turn {turn} of 3")
        self.page.fill("#scrubber", "2")
        self.shows("clock", "Turn 2 of 3")
        self.press("]", "]", "]", "[", " ")
        expect(self.page.locator("#speed")).to_have_value("4")
        self.shows("clock", "Turn 3 of 3")

    def test_a_click_follows_an_ant(self):
        self.open(FORK + MOVES)
        at = self.grid("hall", (1, 0))
        self.press("ArrowRight")
        self.page.mouse.click(*at(1, 1))
        self.shows("selection", "L2 is in cellar")
        self.press("ArrowRight")
        self.assertEqual(self.hover(*self.centre()), "L2 is in larder")

    def test_pan_zoom_and_search(self):
        self.open(FORK + MOVES)
        x, y = self.grid("hall", (1, 0))(1, 0)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + 60, y)
        self.page.mouse.up()
        self.assertIsNone(self.hover(x, y))
        self.assertIn("hall", self.hover(x + 60, y))
        self.press("Shift+ArrowRight", "-")
        self.assertIn("cellar", self.hover(x, y + 190 / 1.4))
        self.page.mouse.move(x, y)
        self.page.mouse.wheel(0, -134)
        self.settle()
        self.assertIn("cellar", self.hover(x, y + 190))
        self.find("ARD")
        self.shows("selection", "larder · 2 tunnels")
        self.find("L4")
        self.shows("selection", "No such room or ant")

    def test_dark_follows_the_system_and_a_key(self):
        self.open(FORK + MOVES, scheme="dark")
        at = self.grid("hall", (1, 0))
        self.assertEqual(self.colour(*at(1, 0), "ground"), "#11141a")
        self.press("t")
        self.assertEqual(self.colour(*at(1, 0), "ground"), "#fbfaf7")


class Verdicts(ReplayTest):
    def test_the_panel_compares_with_the_optimum(self):
        self.open(
            FORK + b"L1-hall L2-cellar\nL1-nest L2-larder\nL2-nest L3-hall\nL3-nest\n"
        )
        for name, text in [
            ("turns", "4"),
            ("optimum", "3"),
            ("moves", "7"),
            ("grade", "Optimum + 1"),
        ]:
            self.shows(name, text)
        expect(self.page.locator("#routes span")).to_have_text(["2", "2", "3", "1"])

    def test_a_foul_is_pointed_at(self):
        self.open(FORK + b"L1-hall\nL2-hall\nL1-nest\n")
        x, y = self.grid("cellar", (1, 1))(1, 0)
        marker = self.page.locator("#foul-marker")
        expect(marker).to_be_hidden()
        self.press("End")
        self.shows("clock", "Turn 1 of 1")
        self.shows("foul-message", 'KO turn 2: L2 enters "hall", where L1 is')
        box = marker.bounding_box()
        self.assertAlmostEqual(box["x"] + box["width"] / 2, x, delta=1)
        self.assertAlmostEqual(box["y"] + box["height"] / 2, y, delta=1)

    def test_fouls_in_the_first_turn_with_no_room_or_no_ant(self):
        for move, marked in [
            (b"L1-attic", True),
            (b"L9-hall", True),
            (b"L1-hall oops", False),
        ]:
            self.open(FORK + move + b"\n")
            self.page.click("#show-foul")
            self.shows("foul-message", re.compile("^KO turn 1: "))
            self.assertEqual(
                self.page.locator("#foul-marker").is_visible(), marked, move
            )

    def test_a_proof_shows_its_tolls(self):
        self.open(FORK + MOVES + b"#proof\n#toll hall 1\n")
        self.shows("grade", "Optimal, proved")
        x, y = self.grid("hall", (1, 0))(1, 0)
        self.assertIn("toll 1", self.hover(x, y))
        self.assertEqual(self.colour(x - 6, y - 28), self.paint("toll"))

    def test_users_text_stays_text(self):
        name = b"</script><img/src=x/onerror=alert(1)>\"'\\&amp;\xff"
        shown = name.decode(errors="backslashreplace")
        comment = "#<!--<script></pre><b>bold</b>"
        text = comment.encode() + b"\n" + FORK + b"L1-hall\nL2-hall\n"
        self.open(text.replace(b"hall", name))
        self.find(shown)
        self.assertEqual(self.hover(*self.centre()), f"{shown}\n2 tunnels")
        self.shows("comments", comment)
        self.press("End")
        self.shows("foul-message", re.compile("</script><img/src"))
        self.assertEqual(self.page.locator("img, pre *").count(), 0)


class Layouts(ReplayTest):
    def test_each_map_gets_the_layout_that_suits_it(self):
        big = lem_in("generate --big-superposition --seed 1")
        changing = lem_in("generate --changing --rooms 900 --ants 100 --seed 1")
        cases = [
            (re.sub(rb" (\d+) \d+\n", rb" \1 \1\n", big), "Lanes"),
            (big, "Lanes"),
            (re.sub(rb" \d+ \d+\n", b" 0 0\n", FORK), "Lanes"),
            (re.sub(rb" \d+ \d+\n", b" 0 0\n", changing), "Columns"),
            (changing, "Coordinates"),
            (sample("valid/corridor.map"), "Coordinates"),
            (lem_in("convert", sample("mazes/blocks.txt")), "Maze"),
            (lem_in("convert", sample("chmaze/must-wait.txt")), "Maze"),
        ]
        for text, layout in cases:
            self.open(text)
            self.shows("layout", layout)
            self.press("End", "l")
            expect(self.page.locator("#layout")).not_to_have_text(layout)
            self.shows("on-the-way", "0")

    def test_walls_open_and_close(self):
        self.open(sample("changing/drawbridge.map"))
        x, y = self.grid("bridge", (1, 0))(1, 0)
        for digit in "0110":
            self.shows("walled", digit)
            self.assertEqual(
                self.colour(x + 19, y + 19),
                self.paint("shutter") if digit == "1" else None,
            )
            self.press("ArrowRight")

    def test_marks_count_each_passage(self):
        maze = lem_in("generate --maze --rooms 100 --seed 1")
        summary = lem_in("tremaux --summary", maze)
        route, walked, _ = map(int, re.findall(rb"\d+", summary))
        self.assertGreater(walked, route)
        self.open(lem_in("tremaux --moves", maze))
        self.press("End")
        self.shows("once", str(route))
        self.shows("twice", str((walked - route) // 2))
        self.press("Home")
        self.shows("twice", "0")
