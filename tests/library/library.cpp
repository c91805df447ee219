// liblemin through its public header alone, on a malloc that can be told to fail.
#include <cstdlib>
#include <functional>
#include <string>
#include <thread>

#include "harness.hpp"
#include "lemin.h"
#include "libft.h"

namespace {

thread_local long mallocs = 0, failing_malloc = 0, blocks = 0;

struct Solver {
    t_lemin *handle = lemin_new();

    Solver() = default;
    Solver(const Solver &) = delete;
    Solver &operator=(const Solver &) = delete;
    ~Solver() { lemin_free(handle); }
    operator t_lemin *() const { return handle; }
    int read(const std::string &text) const { return lemin_read(handle, text.data(), text.size()); }
    std::string error() const { return lemin_error(handle); }
};

using Loader = std::function<int(const Solver &)>;

Loader from_file(const std::string &path) {
    return [text = read_file(path)](const Solver &solver) { return solver.read(text); };
}

// The colony of maps/valid/rerouting.map.
int by_calls(const Solver &solver) {
    const std::string rooms = "SabcdefE";
    for (const char room : rooms)
        if (const int status = lemin_add_room(solver, std::string(1, room).c_str())) return status;
    for (const char *tunnel : {"Sa", "ab", "bE", "Sc", "cd", "db", "ae", "ef", "fE", "aa", "aS"})
        if (const int status = lemin_add_tunnel(solver, rooms.find(tunnel[0]), rooms.find(tunnel[1]))) return status;
    return lemin_set_ants(solver, 10, 0, 7);
}

int network_by_calls(const Solver &solver) {
    for (const char *room : {"ward", "roof", "street"})
        if (const int status = lemin_add_room(solver, room)) return status;
    size_t room = 0;
    for (const char *tags : {"ants=4", "exit=1", "exit"})
        if (const int status = lemin_tag_room(solver, room++, tags)) return status;
    for (size_t exit = 1; exit < 3; ++exit) {
        if (const int status = lemin_add_tunnel(solver, 0, exit)) return status;
        if (const int status = lemin_tag_tunnel(solver, exit == 1 ? "one-way" : "capacity=2 turns=2")) return status;
    }
    return LEMIN_DONE;
}

// A line `ant:from>to@arrives ...` for each turn, then the tolls; or the first failure.
std::string transcript(const Loader &load) {
    const Solver solver;
    std::string text;
    const auto name = [&](size_t room) { return std::string(lemin_room_name(solver, room)); };
    int status = load(solver);
    if (status == LEMIN_DONE) status = lemin_solve(solver);
    size_t count = 0;
    for (int64_t turn = 0; status == LEMIN_DONE && turn < lemin_turns(solver); ++turn) {
        const t_lemin_move *moves = nullptr;
        status = lemin_next_turn(solver, &moves, &count);
        for (const t_lemin_move *move = moves; move != moves + count; ++move)
            text += std::to_string(move->ant) + ":" + name(move->from) + ">" + name(move->to) + "@" +
                    std::to_string(move->arrives) + " ";
        text += "\n";
    }
    const t_lemin_toll *tolls = nullptr;
    if (status == LEMIN_DONE) status = lemin_proof(solver, &tolls, &count);
    if (status != LEMIN_DONE) return std::to_string(status) + " " + solver.error();
    for (const t_lemin_toll *toll = tolls; toll != tolls + count; ++toll) {
        text += "toll " + name(toll->room);
        if (toll->other_room != LEMIN_NO_ROOM) text += "-" + name(toll->other_room);
        if (toll->turn != LEMIN_ANY_TURN) text += " @" + std::to_string(toll->turn);
        text += " " + std::to_string(toll->amount) + "\n";
    }
    return text;
}

std::string transcript_of(const std::string &map) {
    return transcript([&](const Solver &solver) { return solver.read(map); });
}

}  // namespace

int64_t ft_system_read(int, void *, size_t) { std::abort(); }

int64_t ft_system_write(int, const void *, size_t) { std::abort(); }

void *ft_system_malloc(size_t size) {
    if (++mallocs == failing_malloc) return nullptr;
    ++blocks;
    return std::malloc(size);
}

void ft_system_free(void *block) {
    --blocks;
    std::free(block);
}

TEST(a_map_gives_its_moves_and_its_proof) {
    CHECK_EQ(transcript_of("2\r\n##start\r\ns 0 0\r\nm 1 0\r\n##end\r\ne 2 0\r\ns-m\r\nm-e"),
             "1:s>m@1 \n1:m>e@2 2:s>m@2 \n2:m>e@3 \ntoll m 1\n");
}

TEST(a_network_is_built_by_calls_as_by_its_map) {
    CHECK_EQ(transcript(network_by_calls), "1:ward>roof@1 2:ward>street@2 3:ward>street@2 \n4:ward>street@3 \n\n"
                                           "toll roof 1\ntoll ward-street @1 2\n");
    CHECK_EQ(transcript_of("4\nward 0 0 [ants=4]\nroof 0 0 [exit=1]\nstreet 0 0 [exit]\nward-roof [one-way]\n"
                           "ward-street [capacity=2 turns=2]\n"), transcript(network_by_calls));
    const Solver solver;
    CHECK_EQ(lemin_add_room(solver, "ward"), LEMIN_DONE);
    CHECK_EQ(lemin_tag_tunnel(solver, "turns=2"), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(lemin_tag_room(solver, 1, "exit"), LEMIN_INVALID);
    CHECK_EQ(lemin_tag_room(solver, 0, nullptr), LEMIN_INVALID);
    CHECK_EQ(lemin_tag_room(solver, 0, "exit ants=none"), LEMIN_INVALID);
    CHECK_HAS(solver.error(), "ants takes a whole number");
    CHECK_EQ(lemin_tag_room(solver, 0, "ants=2"), LEMIN_DONE);
    CHECK_EQ(lemin_solve(solver), LEMIN_INVALID);
    CHECK_HAS(solver.error(), "the network has no exit");
}

TEST(a_long_move_stands_in_the_turn_that_it_begins) {
    CHECK_EQ(transcript_of("nb_drones: 2\nstart_hub: s 0 0\nhub: m 1 0 [zone=restricted max_drones=2]\nend_hub: e 2 0\n"
                           "connection: s-m\nconnection: m-e [max_link_capacity=2]\n"),
             "1:s>m@2 \n2:s>m@3 \n1:m>e@3 \n2:m>e@4 \ntoll s-m 1\n");
}

TEST(a_proof_over_time_names_rooms_at_turns) {
    CHECK_EQ(transcript_of("2\n##start\ns 0 0\n##cycle 01000\nm 1 0\n##end\ne 2 0\ns-m\nm-e\n"),
             "\n1:s>m@2 \n1:m>e@3 2:s>m@3 \n2:m>e@4 \ntoll m @2 1\n");
}

TEST(a_colony_built_by_calls_is_solved_as_its_map_is) {
    const Solver solver;
    CHECK_EQ(by_calls(solver), LEMIN_DONE);
    CHECK_EQ(lemin_turns(solver), -1);
    CHECK_EQ(lemin_solve(solver), LEMIN_DONE);
    CHECK_EQ(lemin_turns(solver), 8);
    CHECK_EQ(lemin_rooms(solver), 8U);
    CHECK(lemin_room_name(solver, 8) == nullptr);
    CHECK_HAS(transcript(by_calls), "10:S>");
}

TEST(an_invalid_call_says_why_and_changes_nothing) {
    const std::string after_refusals = transcript([](const Solver &solver) {
        const auto refuses = [&](int status, const char *why) {
            CHECK_EQ(status, LEMIN_INVALID);
            CHECK_HAS(solver.error(), why);
        };
        CHECK_EQ(by_calls(solver), LEMIN_DONE);
        refuses(lemin_add_room(solver, "a"), "a second room \"a\"");
        refuses(lemin_add_room(solver, ""), "needs a name");
        refuses(lemin_add_room(solver, nullptr), "needs a name");
        refuses(lemin_add_room(solver, std::string(1 << 20, 'x').c_str()), "limit of 1 MiB");
        refuses(lemin_add_tunnel(solver, 0, 8), "no room 8: the colony has 8 rooms");
        refuses(lemin_set_ants(solver, 0, 0, 7), "the ant count 0");
        refuses(lemin_set_ants(solver, INT64_C(1) << 31, 0, 7), "the ant count 2147483648");
        refuses(lemin_set_ants(solver, 1, 9, 7), "no room 9");
        refuses(lemin_set_ants(solver, 1, 3, 3), "one room");
        return LEMIN_DONE;
    });
    CHECK_EQ(after_refusals, transcript(by_calls));
}

TEST(a_bad_map_is_refused_with_the_commands_words_and_no_option) {
    CHECK_EQ(transcript_of("1\n##start\ns 0 0\n##end\ne 1 0\ns-hall\n"), "1 line 6: link to unknown room \"hall\"");
    CHECK_HAS(transcript(from_file("maps/invalid/no-route.map")), "1 no route from the start");
    for (const char *folder : {"maps/invalid", "maps/flyin/invalid"})
        for (const std::string &path : files_in(folder)) {
            const Context context(path);
            const std::string said = transcript(from_file(path));
            CHECK_EQ(said.substr(0, 2), "1 ");
            CHECK(said.size() > 10 && said.find(" --") == std::string::npos && said.find('\n') == std::string::npos);
        }
}

TEST(a_call_out_of_order_is_refused_and_the_handle_goes_on) {
    const Solver solver;
    const t_lemin_move *moves = nullptr;
    const t_lemin_toll *tolls = nullptr;
    size_t count = 1;
    CHECK_EQ(lemin_solve(solver), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(solver.error(), "lemin_solve is out of order: there is no colony yet");
    CHECK_EQ(lemin_add_tunnel(solver, 0, 0), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(solver.read(read_file("maps/test1.map")), LEMIN_DONE);
    CHECK_EQ(solver.error(), "");
    CHECK_EQ(solver.read("1"), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(lemin_add_room(solver, "attic"), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(lemin_next_turn(solver, &moves, &count), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(count, 0U);
    CHECK_EQ(lemin_proof(solver, &tolls, &count), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(lemin_solve(solver), LEMIN_DONE);
    CHECK_EQ(lemin_solve(solver), LEMIN_OUT_OF_ORDER);
    for (int turn = 0; turn < 3; ++turn) CHECK_EQ(lemin_next_turn(solver, &moves, &count), LEMIN_DONE);
    CHECK_EQ(lemin_next_turn(solver, &moves, &count), LEMIN_OUT_OF_ORDER);
    CHECK_HAS(solver.error(), "the plan has only 3 turns");
}

TEST(a_built_colony_needs_its_ants) {
    const Solver solver;
    CHECK_EQ(lemin_add_room(solver, "s"), LEMIN_DONE);
    CHECK_EQ(lemin_solve(solver), LEMIN_OUT_OF_ORDER);
    CHECK_HAS(solver.error(), "lemin_set_ants comes first");
}

TEST(a_refused_handle_keeps_its_reason) {
    const Solver solver;
    CHECK_EQ(lemin_read(solver, nullptr, 0), LEMIN_INVALID);
    const std::string reason = solver.error();
    CHECK_EQ(lemin_solve(solver), LEMIN_OUT_OF_ORDER);
    CHECK_EQ(solver.error(), reason);
}

TEST(each_failed_malloc_returns_3_and_leaks_nothing) {
    for (const Loader &load : {Loader(by_calls), from_file("maps/test1.map"), from_file("maps/flyin/valid/mast.map"),
                               from_file("maps/changing/step-aside.map"), from_file("maps/scattered/relay.map"),
                               from_file("maps/invalid/unknown-room.map"), Loader(network_by_calls)}) {
        mallocs = 0;
        transcript(load);
        for (long nth = mallocs; nth > 0; --nth) {
            mallocs = 0;
            failing_malloc = nth;
            const std::string said = transcript(load);
            failing_malloc = 0;
            CHECK_EQ(said, "3 out of memory");
            CHECK_EQ(blocks, 0);
        }
    }
}

TEST(handles_work_side_by_side_in_threads) {
    const Loader load = from_file("maps/scattered/one-door.map");
    const std::string alone = transcript(load);
    const auto count_agreeing = [&](int &count) {
        for (int round = 0; round < 200; ++round) count += transcript(load) == alone;
    };
    int here = 0, there = 0;
    std::thread other(count_agreeing, std::ref(there));
    count_agreeing(here);
    other.join();
    CHECK_EQ(here + there, 400);
}
