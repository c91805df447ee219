// Each speed-up changes no output, so each is held to a count of the work that it saves.
#include "core/colony/hashtable.h"
#include "core/flow/tuned/search.h"
#include "modules.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

int64_t arcs_scanned(const Model &model) {
    LoadedMap loaded(model.text());
    t_plan plan;
    t_search search;
    plan_open(&plan, &loaded.pool, &loaded.map.colony, plan_default_goal());
    CHECK(search_run(&search, &plan));
    return search.arcs_scanned;
}

// As the search would go without push-relabel.
int64_t arcs_scanned_by_trees(const Model &model) {
    LoadedMap loaded(model.text());
    t_search search;
    search_open(&search, &loaded.pool, &loaded.map.colony, plan_default_goal());
    for (t_step meeting; !search_is_over(&search) && find_path(&search, &meeting);) augment(&search, meeting);
    return search.arcs_scanned;
}

// The seed comes from addresses, so a deeper stack stands in for another run.
__attribute__((noinline)) t_names *names_of_another_run(t_pool *pool) {
    volatile char deeper[4096];
    deeper[0] = 0;
    t_names *names = names_new(pool);
    return deeper[0] == 0 ? names : nullptr;
}

// Adds the texts, and counts the slots that finding them all then steps over.
long probes(t_names *names, t_pool *pool, const std::vector<std::string> &texts) {
    const auto prepared = [&](const std::string &text) { return names_prepare(names, ft_slice(text.data(), text.size())); };
    for (const std::string &text : texts) {
        const t_name name = prepared(text);
        CHECK(names_add(names, pool, &name));
    }
    long steps = 0;
    for (const std::string &text : texts) {
        const t_name name = prepared(text);
        steps += static_cast<long>((static_cast<uint32_t>(names_lookup(names, &name) - names->slots) - name.hash) & names->mask);
    }
    return steps;
}

}  // namespace

TEST(names_chosen_to_collide_in_one_run_do_not_in_the_next) {
    for (const char *prefix : {"r", "a-name-longer-than-a-word-"}) {
        OwnedPool owned;
        t_names *first = names_new(&owned.pool);
        std::vector<std::string> colliding;
        for (int number = 0; colliding.size() < 120; ++number) {
            const std::string text = prefix + std::to_string(number);
            if ((names_prepare(first, ft_slice(text.data(), text.size())).hash & first->mask) == 0) colliding.push_back(text);
        }
        CHECK_EQ(probes(first, &owned.pool, colliding), 120 * 119 / 2);
        CHECK(probes(names_of_another_run(&owned.pool), &owned.pool, colliding) < 2000);
    }
}

TEST(plain_rooms_and_links_are_read_in_batches) {
    Model model;
    model.rooms = 1000;
    for (int room = 1; room < model.rooms; ++room) model.link(room - 1, room);
    // All but the two terminals and the first link.
    CHECK_EQ(LoadedMap(model.text()).map.batched_lines, 998 + 998);
}

TEST(names_of_up_to_4096_bytes_are_read_in_batches) {
    const std::string head = "1\n##start\ns 0 0\n##end\ne 0 0\n";
    for (const size_t size : {9, 4096, 4097}) {
        const std::string room = std::string(size, 'a') + " 0 0\n", link = "s-" + std::string(size - 1, 'a') + "\n";
        const std::string unbatched = std::string(size - 1, 'a') + " +0 0\ns-e\n";
        const int batched = size <= 4096 ? 1 : 0;
        CHECK_EQ(LoadedMap(head + room).map.batched_lines, batched);
        CHECK_EQ(LoadedMap(std::string(head).append(unbatched).append(link)).map.batched_lines, batched);
    }
}

TEST(links_are_read_in_batches_where_the_names_outgrow_the_cache) {
    Model model;
    model.rooms = 70000;
    for (int room = 1; room <= 100; ++room) model.link(0, 699 * room);
    const LoadedMap loaded(model.text());
    CHECK_EQ(loaded.map.batched_lines, 69998 + 99);
    CHECK_EQ(loaded.map.colony.tunnels.at[199], 69900);
}

// Two junctions, a corridor of four rooms between them, and a root for each of the terminals' four tunnels.
TEST(the_network_is_as_small_in_whatever_order_the_links_come) {
    std::vector<std::string> links = {"s-a", "a-e", "s-b", "b-e", "a-c", "c-d", "d-f", "f-g", "g-b", "a-x", "x-y", "d-z"};
    std::string rooms = "1\n##start\ns 0 0\n##end\ne 0 0\n";
    for (const char room : std::string("abcdfgxyz")) rooms += room + std::string(" 0 0\n");
    std::mt19937 random(1);
    for (int round = 0; round < 50; ++round) {
        std::shuffle(links.begin(), links.end(), random);
        std::string map = rooms;
        for (std::string &link : links) {
            if (random() % 2) std::swap(link[0], link[2]);
            map += link + "\n";
        }
        const Context context(map);
        LoadedMap loaded(map);
        t_network network;
        network_build(&network, &loaded.pool, &loaded.map.colony, true);
        CHECK_EQ(network.graph.size, 2 + 1 + 4);
    }
}

TEST(the_search_scans_neither_corridors_nor_dead_ends) {
    Model model;
    model.ants = 100000;
    for (int corridor = 1; corridor <= 3; ++corridor) {
        int last = 0;
        for (int left = 5000 * corridor; left > 0; --left) {
            model.link(last, model.rooms);
            last = model.rooms++;
            if (left % 10 == 0) model.link(last, model.rooms++);
        }
        model.link(last, 1);
    }
    CHECK(arcs_scanned(model) < 300);
}

TEST(hubs_share_a_dense_layer_so_no_path_dissolves_all_of_it) {
    const int width = 120, layers = 2;
    Model model;
    model.ants = 100000;
    model.rooms = 2 + width * layers;
    for (int a = 0; a < width; ++a) {
        model.link(0, 2 + a);
        model.link(1, model.rooms - 1 - a);
        for (int layer = 1; layer < layers; ++layer)
            for (int b = 0; b < width; ++b) model.link(2 + (layer - 1) * width + a, 2 + layer * width + b);
    }
    // A tree that took the whole layer would cost about width / 2 scans of each arc.
    CHECK(arcs_scanned_by_trees(model) / static_cast<int64_t>(2 * model.links.size()) < width / 5);
}

TEST(a_length_that_has_cost_little_is_left_to_the_trees) {
    Model model;
    model.ants = 100000;
    for (int rooms = 1; rooms <= 30; ++rooms) {
        int last = 0;
        for (int left = rooms; left > 0; --left, last = model.rooms++) model.link(last, model.rooms);
        model.link(last, 1);
    }
    CHECK_EQ(arcs_scanned(model), arcs_scanned_by_trees(model));
}

TEST(thousands_of_paths_of_one_length_cost_a_few_passes) {
    const int width = 1500, layers = 10;
    std::mt19937 random(1);
    Model model;
    model.ants = 10000000;
    model.rooms = 2 + width * layers;
    for (int room = 0; room < width * layers; ++room) {
        if (room < width) model.link(0, 2 + room);
        for (int count = 0; count < 3; ++count)
            model.link(2 + room, room / width == layers - 1 ? 1 : 2 + (room / width + 1) * width + pick(random, 0, width - 1));
    }
    // A tree for each path scans each arc over a hundred times.
    CHECK(arcs_scanned(model) / static_cast<int64_t>(2 * model.links.size()) < 40);
}

TEST(a_long_link_is_cut_only_where_both_halves_may_be_rooms) {
    std::string rooms, name = "a";
    for (int count = 0; count < 300; ++count, name += "-a") rooms += name + " 0 0\n";
    const std::string map = "1\n##start\n" + name + " 0 0\n##end\n" + name + "-b 0 0\n" + rooms;
    CHECK_EQ(LoadedMap(map + name + "-" + name + "-b\n").map.splits_tried, 1);
    CHECK_HAS(lem_in("", map + name + "-a-a\n").err, "splits into known rooms in two ways");
    CHECK_HAS(lem_in("", map + name + "-c\n").err, "link to unknown room \"c\"");
}

TEST(a_long_link_is_not_cut_where_only_its_second_half_is_a_room) {
    const std::string name(200, 'a');
    const std::string map = "1\n##start\n" + name + " 0 0\n##end\nb-c 0 0\nc 0 0\n";
    CHECK_EQ(LoadedMap(map + name + "-b-c\n").map.splits_tried, 1);
}

TEST(a_short_link_is_cut_once_at_each_dash) {
    CHECK_EQ(LoadedMap("1\n##start\na-b 0 0\n##end\nc 0 0\na-b-c\n").map.splits_tried, 2);
}

TEST(the_rooms_are_fingerprinted_once_for_all_long_links) {
    const std::string name(200, 'a'), link = name + "-b-c\n";
    std::string map = "1\n##start\n" + name + " 0 0\n##end\nb-c 0 0\n";
    for (int count = 0; count < 100; ++count) map += link;
    const Outcome outcome = lem_in("--summary", map);
    CHECK_EQ(outcome.out, "turns=1 moves=1 routes=1\n");
    CHECK(outcome.mallocs < 100);
}
