from replay import ReplayTest, lem_in, sample


class Scattered(ReplayTest):
    def test_ants_begin_in_their_rooms_and_finish_on_goals(self):
        self.open(lem_in("--proof", sample("scattered/relay.map")))
        at = self.grid("bend", (2, 0))
        self.shows("grade", "Optimal, proved")
        self.shows("at-end", "1")
        self.assertEqual(self.hover(*at(1, 0)), "L2 is in aisle")
        self.assertIn("a goal", self.hover(*at(3, 0)))
        self.press("End")
        self.shows("at-end", "2")
        self.assertIn("L1 begins here", self.hover(*at(0, 0)))

    def test_a_run_of_no_turns_is_optimal(self):
        self.open(sample("scattered/already-there.map"))
        self.shows("grade", "Optimal, proved")
        self.shows("optimum", "0")
