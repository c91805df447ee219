// check --explain: the figures against the naive twin, and the words on runs with one known fault.
#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

std::string explained(const std::string &map, const std::string &moves) { return output_of("check --explain", map + "\n" + moves); }

int fewest_turns(const Model &model) {
    int turns = 1;
    while (best_delivery(model, turns).ants < model.ants) ++turns;
    return turns;
}

// The same colony, with only the tunnels that the moves cross.
Model walked_part(Model model, const std::string &moves) {
    std::vector<int> room_of(model.ants + 1, 0);
    model.links.clear();
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
        if (word[0] != 'L') continue;
        const int ant = std::stoi(word.substr(1)), room = std::stoi(word.substr(word.find('r') + 1));
        model.link(room_of[ant], room);
        room_of[ant] = room;
    }
    return model;
}

}  // namespace

TEST(explain_splits_the_loss_as_the_naive_twin_does) {
    std::mt19937 random(13);
    int by_schedule = 0, by_routes = 0;
    for (int round = 0; round < 400; ++round) {
        const Model model = random_still(random, 14, 12);
        const std::string map = model.text();
        const Outcome run = lem_in("--max-routes " + std::to_string(pick(random, 1, 2)), map);
        if (run.status != 0) continue;
        std::vector<std::string> lines = split(run.out.substr(map.size() + 1), '\n');
        for (int waits = pick(random, 0, 2); waits > 0; --waits)
            lines.insert(lines.begin() + pick(random, 0, static_cast<int>(lines.size()) - 1), "#wait");
        std::string moves;
        for (const std::string &line : lines) moves += line + "\n";
        const Context context(map + moves);
        const int turns = static_cast<int>(lines.size()), best = fewest_turns(model), own = fewest_turns(walked_part(model, moves));
        CHECK_HAS(explained(map, moves), "\nlost=" + std::to_string(turns - best) + " schedule=" + std::to_string(turns - own) +
                                             " routes=" + std::to_string(own - best) + "\n");
        by_schedule += turns > own;
        by_routes += own > best;
    }
    CHECK(by_schedule > 100 && by_routes > 20);
}

TEST(explain_names_the_routes_to_drop_and_to_take) {
    const std::string run = output_of("--max-routes 1", read_file("maps/valid/shortest-route-blocks-two.map"));
    CHECK_HAS(output_of("check --explain", run), "Drop 1 route:\n  the route of 3 tunnels: door a b nest\nTake 2 routes:\n"
                                                 "  the route of 4 tunnels: door a n1 n2 nest\n"
                                                 "  the route of 4 tunnels: door s1 s2 b nest\n");
}

TEST(explain_names_the_route_with_too_many_ants) {
    const std::string words = explained(read_file("maps/test1.map"),
                                        "L1-hall L2-cellar\nL1-nest L2-larder L3-cellar\nL2-nest L3-larder\nL3-nest\n");
    CHECK_HAS(words, "Your routes are right");
    CHECK_HAS(words, "The route of 3 tunnels through \"cellar\" got 1 ant too many");
    CHECK_HAS(words, "The route of 2 tunnels through \"hall\" got too few");
}

TEST(explain_tells_a_route_that_is_too_long_and_one_that_is_not_filled) {
    const std::string map = read_file("maps/valid/direct-tunnel.map");
    const std::string words = explained(map, "L1-detour L2-nest\nL1-nest L3-nest\nL4-nest\nL5-nest\n");
    CHECK_HAS(words, "through \"detour\" is too long for so few ants");
    CHECK_HAS(words, "through \"nest\" was not filled: 5 ants can leave on it in each turn");
    CHECK_EQ(words.find("Your routes are right"), std::string::npos);
}

TEST(explain_says_where_an_ant_waited) {
    CHECK_HAS(explained(read_file("maps/test1.map"), "L1-hall L2-cellar\nL1-nest L3-hall\nL2-larder L3-nest\nL2-nest\n"),
              "The first was L2, in \"cellar\" in turn 2.");
}

TEST(explain_speaks_of_drones_in_fly_in) {
    const std::string map = read_file("maps/flyin/valid/restricted-pays-for-many.map");
    std::string without_airfield = map;
    without_airfield.replace(map.find("zone=restricted"), 15, "zone=blocked");
    CHECK_HAS(explained(map, output_of("", without_airfield)), "Take 1 route:\n  the route of 3 turns: yard airfield roof\n");
}

TEST(explain_has_nothing_to_add_to_a_foul_or_on_moving_walls) {
    CHECK_EQ(split(lem_in("check --explain", read_file("maps/test1.map") + "\nL1-nest\n").out, '\n').size(), 1U);
    const Outcome changing = lem_in("check --explain", output_of("", read_file("maps/changing/drawbridge.map")));
    CHECK_EQ(changing.status, 0);
    CHECK_HAS(changing.err, "NOTE: --explain needs a map with no ##cycle");
}
