// What srcs/core/flow/tuned/search.h promises, checked after every augmentation.
#include "harness.hpp"
#include "modules.hpp"
#include "model.hpp"
#include "core/flow/tuned/search.h"

namespace {

class Invariants {
  public:
    explicit Invariants(const t_search &searched) : search(searched), graph(searched.network.graph) {}

    void check() const {
        long long cost = 0, matched_roots = 0;
        for (int node = 0; node < graph.size; ++node) {
            const Context context("node " + std::to_string(node));
            for (const int kind : {OUT, IN}) {
                if (!exists(node, kind)) continue;
                check_mate(node, kind);
                // The last path's trees are left standing.
                if (!search_is_over(&search)) check_tree(node, kind);
            }
            if (!exists(node, OUT)) continue;
            for (const int to : arcs_of(node, OUT)) CHECK(reduced_cost(node, OUT, to) >= 0);
            const int mate = half(node, OUT).mate;
            if (mate != NO_MATE && mate != node) cost += network_room_count(&search.network, mate);
            matched_roots += is_root(node) && mate != NO_MATE;
        }
        for (const t_forest &forest : search.forests) {
            size_t deferred = 0;
            for (const t_ints &bucket : forest.buckets) deferred += bucket.count;
            CHECK_EQ(forest.deferred, deferred);
        }
        CHECK_EQ(matched_roots, search.paths_found);
        CHECK_EQ(cost, search.total_length);
        CHECK_EQ(search.forests[OUT].offset - search.forests[IN].offset, search.side);
    }

  private:
    const t_search &search;
    const t_graph &graph;

    const t_half &half(int node, int kind) const { return search.nodes[node].half[kind]; }
    int room(int node) const { return network_room(&search.network, node); }
    bool is_root(int node) const { return colony_is_terminal(search.colony, room(node)); }
    bool exists(int node, int kind) const { return room(node) != (kind == OUT ? search.colony->end : search.colony->start); }

    // The nodes whose other kind of half this one has an arc to.
    std::vector<int> arcs_of(int node, int kind) const {
        std::vector<int> nodes;
        if (!is_root(node)) nodes.push_back(node);
        for (int arc = graph.first[node]; arc < graph.first[node + 1]; ++arc)
            if (exists(graph.to[arc], !kind)) nodes.push_back(graph.to[arc]);
        return nodes;
    }

    long long potential(int node, int kind) const {
        const t_half &it = half(node, kind);
        if (it.tree == NO_TREE) return it.potential;
        const int side = it.tree & 1;
        return it.potential + (side == kind ? 1LL : -1LL) * search.forests[side].offset;
    }

    long long reduced_cost(int node, int kind, int other) const {
        const int cost = node == other ? 1 - network_room_count(&search.network, node) : 1;
        return cost - potential(node, kind) - potential(other, !kind);
    }

    void check_mate(int node, int kind) const {
        const int mate = half(node, kind).mate;
        if (mate == NO_MATE) {
            CHECK(is_root(node));
            CHECK_EQ(potential(node, kind), search.forests[kind].offset);
            return;
        }
        const std::vector<int> arcs = arcs_of(node, kind);
        CHECK(std::count(arcs.begin(), arcs.end(), mate) > 0);
        CHECK_EQ(half(mate, !kind).mate, node);
        CHECK_EQ(reduced_cost(node, kind, mate), 0);
    }

    bool is_deferred(int node, int side) const {
        for (const t_ints &bucket : search.forests[side].buckets)
            if (std::count(bucket.at, bucket.at + bucket.count, node) > 0) return true;
        return false;
    }

    void check_tree(int node, int kind) const {
        const t_half &it = half(node, kind);
        if (it.tree == NO_TREE) return;
        const int side = it.tree & 1;
        CHECK_EQ(half(it.tree / 2 - 1, side).mate, NO_MATE);
        if (it.mate != NO_MATE) CHECK_EQ(half(it.mate, !kind).tree, it.tree);
        if (side != kind) {
            CHECK_EQ(half(it.link, side).tree, it.tree);
            CHECK_EQ(reduced_cost(node, kind, it.link), 0);
            return;
        }
        for (const int to : arcs_of(node, kind))
            if (!forest_holds(&half(to, !kind), side)) CHECK(it.link == QUEUED || is_deferred(node, side));
    }
};

}  // namespace

TEST(the_flow_keeps_its_invariants_after_every_augmentation) {
    int augmentations = 0, reroutings = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        std::mt19937 random(seed);
        Model model = random_still(random, 150, 400);
        for (int extra = pick(random, 0, 1) * model.rooms; extra > 0; --extra)
            model.link(pick(random, 0, model.rooms - 1), pick(random, 2, model.rooms - 1));
        const Context context(model.text());
        LoadedMap loaded(model.text());
        t_search search;
        t_plan_goal goal = plan_default_goal();
        goal.fewest_moves = seed % 2 == 0;
        search_open(&search, &loaded.pool, &loaded.map.colony, goal);
        Invariants(search).check();
        for (t_step meeting; !search_is_over(&search) && find_path(&search, &meeting); ++augmentations) {
            augment(&search, meeting);
            Invariants(search).check();
            if (augmentations % 7 > 0) continue;
            match_tight_arcs(&search);
            Invariants(search).check();
        }
        const auto *steps = reinterpret_cast<const t_step *>(search.steps.data);
        for (size_t at = 0; at < search.steps.size / sizeof(t_step); ++at) reroutings += steps[at].from == steps[at].to;
    }
    CHECK(augmentations > 1500 && reroutings > 50);
}

// The third path frees a room that has a toll by then, so the trees meet on the arc between its halves. That is rare.
TEST(the_two_sides_may_meet_inside_a_room) {
    Model model;
    model.ants = 1000;
    model.rooms = 7;
    const int corridors[][3] = {{2, 4, 3}, {0, 2, 1}, {6, 1, 4}, {5, 3, 1}, {6, 3, 1}, {1, 5, 1}, {0, 5, 4}, {2, 3, 1}, {0, 6, 1}, {1, 4, 1}};
    for (const auto &[from, to, length] : corridors) {
        int last = from;
        for (int tunnel = 1; tunnel < length; ++tunnel, last = model.rooms++) model.link(last, model.rooms);
        model.link(last, to);
    }
    LoadedMap loaded(model.text());
    t_search search;
    search_open(&search, &loaded.pool, &loaded.map.colony, plan_default_goal());
    int meetings_inside = 0;
    for (t_step meeting; find_path(&search, &meeting);) {
        meetings_inside += meeting.from == meeting.to;
        augment(&search, meeting);
        Invariants(search).check();
    }
    CHECK_EQ(meetings_inside, 1);
    CHECK_EQ(search.paths_found, 3);
    CHECK_EQ(search.total_length, 15);
}

TEST(the_matcher_takes_every_path_of_its_length_that_the_goal_allows) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        Model model = random_still(random, 40, 1);
        model.ants = 1000;
        const Context context(model.text());
        LoadedMap loaded(model.text());
        t_search search;
        t_plan_goal goal = plan_default_goal();
        goal.max_routes = pick(random, 2, 6);
        search_open(&search, &loaded.pool, &loaded.map.colony, goal);
        int32_t last_length = 0;
        for (t_step meeting; !search_is_over(&search) && find_path(&search, &meeting);) {
            CHECK(search_path_length(&search) > last_length);
            last_length = search_path_length(&search);
            match_tight_arcs(&search);
            CHECK(search.paths_found <= goal.max_routes);
        }
    }
}
