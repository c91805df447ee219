from replay import ReplayTest, lem_in, sample

MAST = sample("flyin/valid/mast.map")


class Flyin(ReplayTest):
    def test_a_drone_in_flight_is_on_its_link_and_zones_show_their_load(self):
        self.open(MAST + b"D1-yard-mast D2-mast-yard\nD1-mast D2-mast\nD1-roof\n")
        at = self.grid("mast", (1, 0))
        self.shows("size", "3 drones, 3 zones, 2 connections")
        self.assertEqual(self.hover(*at(0.5, 0)), "yard-mast\n2 of 2 leave next")
        self.assertIn("holds 0 of 2 drones\nrestricted zone", self.hover(*at(1, 0)))
        for keys in (["ArrowRight"], ["End", "ArrowLeft", "ArrowLeft"]):
            self.press(*keys)
            self.shows("clock", "Turn 1 of 3")
            self.shows("on-the-way", "2")
            x, y = at(0.5, 0)
            self.assertEqual(self.hover(x, y), "D1 is in flight to mast")
            self.assertEqual(self.colour(x, y - 11), self.paint("route-0"))
        self.press("ArrowRight")
        x, y = at(1, 0)
        self.assertIn("holds 2 of 2 drones", self.hover(x, y + 21))

    def test_a_colour_is_text_unless_it_names_one(self):
        def fill(word):
            self.open(MAST.replace(b"orange", word))
            x, y = self.grid("mast", (1, 0))(1, 0)
            return self.colour(x, y, "ground"), self.hover(x, y)

        markup = "<img/src/onerror&#61;alert(1)>"
        unknown, tooltip = fill(markup.encode())
        self.assertIn(f"color {markup}", tooltip)
        self.assertEqual(fill(b"rainbow")[0], unknown)
        self.assertNotEqual(fill(b"red")[0], unknown)
        self.assertEqual(fill(b"#ff0000")[0], fill(b"red")[0])

    def test_a_proof_counts_each_toll_times_its_capacity(self):
        text = sample("flyin/valid/restricted-pays-for-many.map")
        self.open(text + lem_in("--proof", text))
        self.shows("grade", "Optimal, proved")
        self.shows("tolls", "9")
