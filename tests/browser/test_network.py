from replay import ReplayTest, lem_in, sample


class Network(ReplayTest):
    def test_loads_follow_the_turns_and_add_up(self):
        self.open(lem_in("--proof", sample("networks/fire.map")))
        self.shows("grade", "Optimal, proved")
        self.shows("in-rooms", "40")
        self.press(*["ArrowRight"] * 7)
        self.shows("closed", "2")
        places = ("in-rooms", "in-tunnels", "out")
        counts = [int(self.page.text_content(f"#{name}")) for name in places]
        self.assertEqual(sum(counts), 40)
        table = lem_in("--print arrivals", sample("networks/fire.map"))
        self.assertEqual(counts[2], int(table.splitlines()[7].split()[1]))
        self.press("End")
        self.shows("out", "40")
        self.assertEqual(self.page.locator("#curve-exits path").count(), 2)

    def test_a_bottleneck_leads_to_its_tunnel(self):
        self.open(sample("networks/school.map"))
        self.press(*["ArrowRight"] * 10)
        self.page.locator("#bottlenecks button").first.click()
        self.settle()
        self.assertIn("3 of 3 ants enter next", self.hover(*self.centre()))
        self.find("gym")
        self.assertIn("40 at first", self.page.text_content("#selection"))

    def test_rooms_at_one_place_are_laid_out_by_distance(self):
        self.open(b"2\n<b>a 0 0 [ants=2]\nb 0 0\nc 0 0 [exit]\n<b>a-b\nb-c\n")
        self.shows("layout", "By distance")
        self.find("<b>")
        self.shows("selection", "<b>a · 2 of 2 ants · 2 at first")

    def test_a_foul_is_shown_after_the_legal_turns(self):
        self.open(sample("networks/school.map") + b"\nL31-landing\nL31-street\n")
        self.press("End")
        self.assertIn("has no tunnel", self.page.text_content("#foul-message"))
