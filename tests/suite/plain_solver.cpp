// The teaching solver is the tuned solver's naive twin.
#include "core/flow.h"
#include "model.hpp"
#include "modules.hpp"
#include "process.hpp"

using std::to_string;

namespace {

// The moves depend on which of several equally short flows a solver finds. The turns and the routes do not.
std::string turns_and_routes(const std::string &arguments, const std::string &map) {
    const std::vector<std::string> figures = split(output_of(arguments + " --summary", map), ' ');
    return figures.at(0) + " " + figures.at(2);
}

Replay legal_run(const Model &model, const std::string &output) {
    Replay run = replay(model, output);
    CHECK_EQ(run.foul, "");
    CHECK(run.ascending && run.numbered_by_departure && run.frees_first);
    return run;
}

// False where there is no route.
bool twins_agree(const Model &model, const std::string &map, const std::string &options, int most_routes) {
    const std::string plain = options + " --solver plain", tuned = options + " --solver tuned";
    const Context context(plain + " on\n" + map);
    const Outcome outcome = lem_in(plain + " --proof", map), twin = lem_in(tuned + " --proof", map);
    CHECK_EQ(outcome.status, twin.status);
    CHECK_EQ(outcome.err, twin.err);
    if (outcome.status != 0) {
        CHECK_HAS(outcome.err, "no route");
        return false;
    }
    CHECK(legal_run(model, outcome.out).proved && legal_run(model, twin.out).proved);
    CHECK_EQ(turns_and_routes(plain, map), turns_and_routes(tuned, map));

    const std::string limit = " --max-routes " + to_string(most_routes);
    const Context limited(limit);
    const std::string figures = turns_and_routes(plain + limit, map);
    CHECK_EQ(figures, turns_and_routes(tuned + limit, map));
    CHECK_HAS(figures, "turns=" + to_string(legal_run(model, output_of(plain + limit, map)).turns) + " ");
    CHECK(std::stoi(split(figures, '=').at(2)) <= most_routes);
    return true;
}

}  // namespace

TEST(the_plain_solver_and_the_tuned_one_agree_on_random_colonies) {
    int solved = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const Model model = random_still(random, 40, 25);
        solved += twins_agree(model, model.text(), "solve", pick(random, 1, 3));
    }
    CHECK(solved > 100 && solved < 150);
}

TEST(the_twins_agree_on_a_narrow_direct_tunnel) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        Model model = random_still(random, 20, 25);
        model.link(0, 1);
        model.narrow = true;
        CHECK(twins_agree(model, model.text(), "--dialect 01edu", pick(random, 1, 3)));
    }
}

TEST(the_twins_count_a_repeated_link_once) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        Model model = random_still(random, 20, 25);
        if (seed % 4 == 0) model.link(0, 1);
        std::string map = model.text() + "r2-r2\n";
        for (const auto &[a, b] : model.links)
            if (random() % 2) map += "r" + to_string(b) + "-r" + to_string(a) + "\n";
        if (twins_agree(model, map, "solve", pick(random, 1, 3)))
            CHECK_EQ(turns_and_routes("--solver plain", map), turns_and_routes("", model.text()));
    }
}

TEST(the_plain_solver_lists_routes_by_length_and_then_in_the_order_of_the_links) {
    const std::string map = "7\n##start\ns 0 0\na 0 0\nb 0 0\nc 0 0\nd 0 0\n##end\ne 0 0\ns-c\nc-d\nd-e\ns-a\na-e\ns-b\nb-e\n";
    CHECK_EQ(output_of("--solver plain --routes", map),
             "length=2 ants=3 rooms=s a e\nlength=2 ants=3 rooms=s b e\nlength=3 ants=1 rooms=s c d e\n");
    CHECK_EQ(output_of("--solver plain --routes", map + "e-s\n"), "length=1 ants=7 rooms=s e\n");
}

TEST(the_plain_solver_refuses_what_it_cannot_do) {
    const char *const only_still = "--solver plain is for the subject's maps";
    const char *const misuses[][3] = {
        {"--solver nonsense", "maps/test1.map", "--solver takes tuned or plain, not \"nonsense\""},
        {"--solver plain --fewest-moves", "maps/test1.map", "--solver plain and --fewest-moves do not go together"},
        {"--solver plain", "maps/flyin/valid/mast.map", only_still},
        {"--solver plain", "maps/changing/drawbridge.map", only_still},
        {"--solver plain", "maps/scattered/one-door.map", only_still},
        {"--solver plain", "maps/scattered/relay.map", only_still},
    };
    for (const auto &[arguments, path, message] : misuses) {
        const Outcome outcome = lem_in(arguments, read_file(path));
        CHECK_EQ(outcome.status, 2);
        CHECK_EQ(outcome.out, "");
        CHECK_HAS(outcome.err, message);
    }
}

// The third route would reroute the first, and arrive no sooner.
TEST(neither_twin_takes_a_short_path_that_saves_no_turn) {
    const std::string map = "8\n##start\ns 0 0\n##end\nt 0 0\na 0 0\nb 0 0\nc 0 0\nd 0 0\ne 0 0\nf 0 0\nx 0 0\ny 0 0\n"
                            "s-a\na-b\nb-t\ns-c\nc-d\nd-b\na-e\ne-f\nf-t\ns-x\nx-y\ny-t\n";
    for (const std::string solver : {"plain", "tuned"})
        CHECK_EQ(output_of("--summary --solver " + solver, map), "turns=6 moves=24 routes=2\n");
}

TEST(the_twins_give_tolls_only_when_asked) {
    LoadedMap loaded("3\na 0 0\n##start\ns 0 0\n##end\ne 0 0\ns-a\na-e\n");
    for (const auto solve : {solve_plain, solve_tuned})
        for (const bool wants_tolls : {false, true}) {
            t_plan plan;
            t_plan_goal goal = plan_default_goal();
            goal.wants_tolls = wants_tolls;
            plan_open(&plan, &loaded.pool, &loaded.map.colony, goal);
            CHECK(solve(&plan));
            CHECK_EQ(plan.tolls.amounts != nullptr, wants_tolls);
            if (wants_tolls) CHECK(std::vector<int64_t>(plan.tolls.amounts, plan.tolls.amounts + 3) == std::vector<int64_t>({2, 0, 0}));
        }
}
