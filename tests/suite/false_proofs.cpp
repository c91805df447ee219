// Each kind of proof, true and then false in each way; and the verifiers against naive ones.
#include <utility>

#include "flyin_model.hpp"
#include "model.hpp"
#include "modules.hpp"
#include "process.hpp"
#include "verify/proof.h"

using std::to_string;

namespace {

const char kProved[] = " proved\n", kWrongAmount[] = "with a toll from 0 to the number of ";
const char kWrongTurn[] = "is not #toll ROOM @TURN, with a known room that is neither the start nor the end";
const char kNeedsAmount[] = "has a turn, where this proof needs an amount";
const char kTerminal[] = "the start or the end has a toll";

// The tolls are parted by commas. `verdict` is kProved, or part of the reason for the refusal.
struct Claim {
    const char *tolls;
    std::string verdict;
};

void check_claims(const std::string &run, const std::vector<Claim> &claims, const std::string &options = "") {
    for (const Claim &claim : claims) {
        std::string output = run + "#proof\n";
        for (const std::string &toll : split(claim.tolls, ',')) output += "#toll " + toll + "\n";
        const Context context(output);
        const Outcome outcome = lem_in("check " + options, output);
        CHECK_HAS(outcome.out, claim.verdict);
        CHECK_EQ(outcome.status, claim.verdict == kProved ? 0 : 1);
        CHECK_EQ(outcome.out.rfind(claim.verdict == kProved ? "OK " : "KO proof: ", 0), 0U);
    }
}

std::string route_escapes(int cost, int turns) {
    return "and tolls come to " + to_string(cost) + ", less than the " + to_string(turns) + " turns\n";
}

std::string ant_escapes(const std::string &room, int turn, int turns) {
    return "an ant can be in \"" + room + "\" at turn " + to_string(turn) + " without meeting a toll, which is sooner than the " +
           to_string(turns) + " turns\n";
}

std::string too_heavy(int sum, int ants) {
    return "the tolls sum to " + to_string(sum) + ", which is not less than the " + to_string(ants) + " ants\n";
}

std::string too_many(int ants) { return "the tolls are not fewer than the " + to_string(ants) + " ants\n"; }

}  // namespace

TEST(false_proofs_of_a_still_colony_are_refused) {
    const std::string run = "4\na 1 0\n##start\ns 0 0\nb 1 1\nc 2 1\n##end\ne 3 0\nidle 0 1\ns-a\na-e\ns-b\nb-c\nc-e\ns-idle\n\n"
                            "L1-a L2-b\nL1-e L2-c L3-a\nL2-e L3-e L4-a\nL4-e\n";
    check_claims(run, {{"a 2,b 1", kProved},
                       {"c 1,a 1,idle 0,a 1,s 0", kProved},
                       {"a 2,b 1,idle 1", too_heavy(4, 4)},
                       {"a 4", too_heavy(4, 4)},
                       {"", route_escapes(2, 4)},
                       {"a 2", route_escapes(3, 4)},
                       {"a 1,b 2", route_escapes(3, 4)},
                       {"a 2,idle 1", route_escapes(3, 4)},
                       {"s 2", kTerminal},
                       {"e 2", kTerminal},
                       {"a 5", kWrongAmount},
                       {"a 3,a 2", kWrongAmount},
                       {"a 2,b 2,idle -1", kWrongAmount},
                       {"a 2,b 1,attic 0", kWrongAmount},
                       {"a 2,b-c 1", kWrongAmount},
                       {"a @1", kNeedsAmount},
                       {"a 2,b @1", kNeedsAmount}});
    check_claims(run + "#wait\n", {{"a 2,b 1", route_escapes(4, 5)}, {"a 3,b 2", too_heavy(5, 4)}});
}

TEST(false_proofs_with_a_direct_tunnel_are_refused) {
    const std::string map = "5\n##start\ns 0 0\na 1 0\n##end\ne 2 0\ns-e\ns-a\na-e\n\n";
    const std::string in_turn = map + "L1-e L2-a\nL2-e L3-e L4-a\nL4-e L5-e\n", at_once = map + "L1-e L2-e L3-e L4-e L5-e\n";
    const char *const one_turn = "the direct tunnel takes every ant in 1 turn";
    check_claims(in_turn,
                 {{"a 1", kProved},
                  {"a 2", kProved},
                  {"a 3", too_heavy(5, 5)},
                  {"", route_escapes(2, 3)},
                  {"e 1", kTerminal},
                  {"s 1", kTerminal},
                  {"a 1,s-e 2", kWrongAmount},
                  {"a @1", kNeedsAmount}},
                 "--dialect 01edu");
    check_claims(in_turn + "#wait\n", {{"a 1", route_escapes(3, 4)}, {"a 2", too_heavy(5, 5)}}, "--dialect 01edu");
    check_claims(at_once, {{"", kProved}, {"attic 1", kWrongAmount}, {"a @0", kNeedsAmount}});
    check_claims(at_once + "#wait\n", {{"", one_turn}, {"a 1", one_turn}, {"e 1", one_turn}});
    check_claims(in_turn, {{"a 1", one_turn}});
}

TEST(false_flyin_proofs_are_refused) {
    const std::string heavy = "the tolls, each times its capacity, sum to no less than the 7 drones\n";
    const std::string run =
        "nb_drones: 7\nhub: r 1 1 [zone=restricted max_drones=2]\nstart_hub: s 0 0\nend_hub: e 2 0\nhub: b 1 2 [zone=blocked]\n"
        "connection: s-e\nconnection: s-r [max_link_capacity=3]\nconnection: r-e [max_link_capacity=2]\nconnection: s-b\nconnection: b-e\n"
        "D1-e D2-s-r D3-s-r\nD2-r D3-r D4-e D5-s-r\nD2-e D3-e D5-r D6-e\nD5-e D7-e\n";
    check_claims(run, {{"s-e 3,r 1", kProved},
                       {"e-s 3,e-r 1,b 1", kProved},
                       {"s-e 3,r-s 1", kProved},
                       {"s-e 3,r-s 1,b 1", heavy},
                       {"s-e 3,r 2", heavy},
                       {"s-e 3,r-e 2", heavy},
                       {"r 1", route_escapes(1, 4)},
                       {"s-e 2,r 1", route_escapes(3, 4)},
                       {"s-e 3", route_escapes(3, 4)},
                       {"s-e 3,b 1,s-b 1", route_escapes(3, 4)},
                       {"s 3", kTerminal},
                       {"e 3", kTerminal},
                       {"s-e 3,b-r 1", kWrongAmount},
                       {"s-e 3,attic-r 1", kWrongAmount},
                       {"s-e 3,r-attic 1", kWrongAmount},
                       {"s-e 8", kWrongAmount},
                       {"s-e 3,r 2,b -1", kWrongAmount},
                       {"s-e 3,r @2", kNeedsAmount}});
    check_claims(run + "#wait\n", {{"s-e 3,r 1", route_escapes(4, 5)}, {"s-e 4,r 2", heavy}});
}

// Five such products would wrap round to a negative sum. No run of so many drones is needed to show it.
TEST(huge_tolls_do_not_overflow_their_sum) {
    std::string map = "nb_drones: 1\nstart_hub: s 0 0\nend_hub: e 0 0\n";
    for (int zone = 0; zone < 5; ++zone) map += "hub: z" + to_string(zone) + " 0 0 [max_drones=2147483647]\n";
    LoadedMap loaded(map + "connection: s-z0\nconnection: z0-e\n");
    loaded.map.colony.ants = INT32_MAX;
    t_checker checker;
    checker_open(&checker, &loaded.pool, &loaded.map, &loaded.map.error);
    for (int tolled = 0; tolled <= 5; ++tolled) {
        std::vector<int64_t> amounts(colony_resources(&loaded.map.colony));
        std::fill_n(amounts.begin() + 2, tolled, INT32_MAX);
        const t_tolls tolls{amounts.data(), {}, {}};
        CHECK_EQ(check_proof(&checker, &tolls, 2), tolled == 0);
    }
}

TEST(a_proof_is_checked_in_little_memory_where_two_to_the_40_routes_tie) {
    Model diamonds;
    int last = 0;
    for (int count = 0; count < 40; ++count, diamonds.rooms += 3) {
        for (const int side : {diamonds.rooms, diamonds.rooms + 1}) {
            diamonds.link(last, side);
            diamonds.link(side, diamonds.rooms + 2);
        }
        last = diamonds.rooms + 2;
    }
    diamonds.link(last, 1);
    Conditions conditions;
    conditions.memory_cap = 1 << 20;
    CHECK_EQ(lem_in("check", output_of("--proof", diamonds.text()), conditions).out, "OK turns=81 moves=81 optimum=81 proved\n");
}

TEST(false_proofs_of_a_changing_colony_are_refused) {
    const auto run = [](const std::string &cycle, const std::string &wait) {
        return "3\n##start\ns 0 0\n##end\ne 2 0\nidle 0 1\n##cycle " + cycle + "\na 1 0\ns-a\na-e\ns-idle\n\n" + wait +
               "L1-a\nL1-e L2-a\nL2-e L3-a\nL3-e\n";
    };
    // These walls delay no ant, so the proof of the still colony holds too.
    check_claims(run("100000", ""), {{"a 2", kProved},
                                     {"a @1,a @2", kProved},
                                     {"a 3", too_heavy(3, 3)},
                                     {"a 1,idle 1", route_escapes(3, 4)},
                                     {"e 2", kTerminal},
                                     {"a 1,a @1", kNeedsAmount},
                                     {"a @1,a 1", kWrongTurn}});
    check_claims(run("010000", "#wait\n"), {{"a @3,a @2", kProved},
                                            {"a 2", route_escapes(4, 5)},
                                            {"a @2,a @3,idle @0", too_many(3)},
                                            {"a @2,a @3,a @2,a @3", kProved},
                                            {"", ant_escapes("e", 3, 5)},
                                            {"a @2", ant_escapes("e", 4, 5)},
                                            {"a @1,a @2", ant_escapes("e", 4, 5)},
                                            {"a @3,a @4", ant_escapes("e", 3, 5)},
                                            {"a @2,idle @3", ant_escapes("e", 4, 5)},
                                            {"a @2,a @4611686018427387907", ant_escapes("e", 4, 5)},
                                            {"s @0", kWrongTurn},
                                            {"e @3,e @4", kWrongTurn},
                                            {"attic @2", kWrongTurn},
                                            {"a @-1", kWrongTurn},
                                            {"a @", kWrongTurn}});
    check_claims(run("010000", "#wait\n") + "#wait\n", {{"a @2,a @3", ant_escapes("e", 5, 6)}, {"a @2,a @3,a @4", too_many(3)}});
}

TEST(an_ant_that_escapes_before_the_end_is_walled_again_refutes_a_proof) {
    const std::string run = "1\n##cycle 0010\n##end\ne 1 0\n##start\ns 0 0\ns-e\n\n";
    check_claims(run + "L1-e\n", {{"", kProved}});
    check_claims(run + "#wait\n#wait\nL1-e\n", {{"", ant_escapes("e", 1, 3)}});
}

TEST(false_proofs_of_an_evacuation_are_refused) {
    const std::string run = "3\n##ant\na 0 0\n##ant\nb 0 1\n##end\ne 2 0\n##ant\nc 1 0\na-c\nb-c\nc-e\n\nL1-c L3-e\nL1-e L2-c\nL2-e\n";
    check_claims(run, {{"c @1,c @0", kProved},
                       {"c @0,c @1,a @0", too_many(3)},
                       {"c @1", ant_escapes("e", 1, 3)},
                       {"c @0,a @0", ant_escapes("e", 2, 3)},
                       {"c @0,b @0", ant_escapes("e", 2, 3)},
                       {"c @1,c @2", ant_escapes("e", 1, 3)},
                       {"c @0,e @2", kWrongTurn},
                       {"attic @0", kWrongTurn},
                       {"c 2", kWrongTurn}});
    check_claims(run + "#wait\n", {{"c @0,c @1", ant_escapes("e", 3, 4)}, {"c @0,c @1,c @2", too_many(3)}});
}

TEST(false_proofs_with_goals_are_refused) {
    const std::string run = "2\n##goal\ng 2 0\n##ant\na 0 0\n##ant\nb 0 1\nc 1 0\n##goal\nh 2 1\na-c\nb-c\nc-g\nc-h\n\nL1-c\nL1-g L2-c\nL2-h\n";
    check_claims(run, {{"c @1", kProved},
                       {"c @1,c @0", too_many(2)},
                       {"", ant_escapes("g", 2, 3)},
                       {"g @2", ant_escapes("h", 2, 3)},
                       {"h @2", ant_escapes("g", 2, 3)},
                       {"c @0", ant_escapes("g", 2, 3)},
                       {"c @2", ant_escapes("g", 2, 3)},
                       {"a @0", ant_escapes("g", 2, 3)},
                       {"attic @1", kWrongTurn},
                       {"c 1", kWrongTurn}});
    check_claims(run + "#wait\n", {{"c @1", ant_escapes("g", 3, 4)}, {"c @1,c @2", too_many(2)}});
    const std::string at_home = "1\n##ant\n##goal\ng 0 0\na 1 0\ng-a\n\n";
    check_claims(at_home, {{"", kProved}});
    check_claims(at_home + "#wait\n", {{"", ant_escapes("g", 0, 1)}, {"g @0", too_many(1)}});
}

// An ant that only crosses a goal has not finished, so a toll on the last turn is enough.
TEST(false_proofs_with_a_start_and_goals_are_refused) {
    const std::string run = "2\n##start\ns 0 0\n##goal\ng 1 0\nc 2 0\n##goal\nh 3 0\ns-g\ng-c\nc-h\n\nL1-g\nL1-c L2-g\nL1-h\n";
    check_claims(run, {{"g @2", kProved},
                       {"g @1,g @2", too_many(2)},
                       {"", ant_escapes("g", 2, 3)},
                       {"g @1", ant_escapes("g", 2, 3)},
                       {"g @3", ant_escapes("g", 2, 3)},
                       {"c @2", ant_escapes("g", 2, 3)},
                       {"s @0", kWrongTurn},
                       {"g 1", kWrongTurn}});
    check_claims(run + "#wait\n", {{"g @2", ant_escapes("g", 3, 4)}, {"g @3", ant_escapes("h", 3, 4)}});
}

// A planner's own proof comes to the verifier whole, and not line by line.
TEST(a_planners_proof_over_time_needs_fewer_tolls_than_ants_too) {
    LoadedMap loaded("2\n##start\ns 0 0\n##cycle 0\na 1 0\n##end\ne 2 0\ns-a\na-e\n");
    t_checker checker;
    checker_open(&checker, &loaded.pool, &loaded.map, &loaded.map.error);
    int64_t room_a_at_turns_1_and_2[] = {1 * 3 + 1, 2 * 3 + 1};
    t_tolls tolls{nullptr, {reinterpret_cast<char *>(room_a_at_turns_1_and_2), sizeof(int64_t), 0}, {}};
    CHECK(check_proof(&checker, &tolls, 3));
    tolls.room_turns.size *= 2;
    CHECK(!check_proof(&checker, &tolls, 4));
}

namespace {

// A room, or a link where `other` is one too; and an amount or a turn.
struct Toll {
    int room, other, number;
};

using Tolls = std::vector<Toll>;

bool naively_proves_over_time(const Model &model, const Tolls &tolls, int turns) {
    std::set<std::pair<int, int>> tolled;
    for (const Toll &toll : tolls) {
        if (model.is_terminal(toll.room) || toll.number < 0) return false;
        tolled.emplace(toll.room, toll.number);
    }
    std::set<int> next = model.placed.empty() ? std::set<int>{0} : model.placed;
    for (int turn = 0; turn < turns; ++turn)
        for (const int room : std::exchange(next, {})) {
            if (tolled.count({room, turn}) || model.walled(room, turn)) continue;
            if (room == model.end() || (turn == turns - 1 && model.goals.count(room))) return false;
            for (int to = 0; to < model.rooms; ++to)
                if (to == room || model.linked(room, to)) next.insert(to);
        }
    return static_cast<int>(tolled.size()) < model.ants;
}

bool naively_proves_flyin(const FlyinModel &model, const Tolls &tolls, int turns) {
    std::map<std::pair<int, int>, int> amounts;
    int sum = 0;
    for (const Toll &toll : tolls) {
        const int capacity = toll.other < 0 ? model.zones[toll.room].capacity : model.link_capacity(toll.room, toll.other);
        if (toll.number < 0 || capacity == 0 || (toll.other < 0 && toll.room < 2 && toll.number > 0)) return false;
        amounts[std::minmax(toll.room, toll.other)] += toll.number;
        sum += toll.number * capacity;
    }
    std::vector<int> cost(model.zones.size(), turns);
    cost[0] = 0;
    for (size_t round = 0; round < cost.size(); ++round)
        for (const auto &[link, capacity] : model.links)
            for (const auto &[from, to] : {link, {link.second, link.first}})
                if (model.zones[to].kind != "blocked")
                    cost[to] = std::min(cost[to], cost[from] + model.turns_into(to) + amounts[link] + amounts[{-1, to}]);
    return sum < model.drones && cost[1] == turns;
}

// How a map's proof is written: `#toll r3 @2`, `#toll z1-z4 2`.
struct Spelling {
    std::string letter, sign;

    Toll read(const std::string &line) const {
        const std::vector<std::string> words = split(line, ' '), rooms = split(words.at(1), '-');
        return {std::stoi(rooms[0].substr(1)), rooms.size() > 1 ? std::stoi(rooms[1].substr(1)) : -1, std::stoi(words.at(2).substr(sign.size()))};
    }

    std::string line(const Toll &toll) const {
        const std::string other = toll.other < 0 ? "" : "-" + letter + to_string(toll.other);
        return "#toll " + letter + to_string(toll.room) + other + " " + sign + to_string(toll.number) + "\n";
    }
};

// Drops, shifts, moves or adds a toll.
void tamper(Tolls &tolls, int rooms, std::mt19937 &random) {
    const int kind = tolls.empty() ? 3 : pick(random, 0, 3);
    if (kind == 3) return tolls.push_back({pick(random, 0, rooms - 1), -1, pick(random, 0, 3)});
    std::swap(tolls.back(), tolls[random() % tolls.size()]);
    if (kind == 0) tolls.pop_back();
    if (kind == 1) tolls.back().number += random() % 2 ? 1 : -1;
    if (kind == 2) tolls.back().room = pick(random, 0, rooms - 1);
}

// Puts the solver's proof, and others near it, to `check` and to a naive verifier. Some runs get a turn more.
struct Trial {
    Spelling spelling;
    int accepted = 0, refused = 0;

    template <class Verifier>
    void compare(const std::string &map, int rooms, std::mt19937 &random, Verifier naively_proves) {
        const Outcome solved = lem_in("--proof", map);
        if (solved.status != 0) return;
        const size_t begin = solved.out.rfind(map, 0) == 0 ? map.size() + 1 : 0, end = solved.out.find("#proof\n");
        const std::string moves = solved.out.substr(begin, end - begin);
        Tolls own;
        for (const std::string &line : split(solved.out.substr(end + 7), '\n')) own.push_back(spelling.read(line));
        for (int attempt = 0; attempt < 6; ++attempt) {
            Tolls tolls = own;
            for (int changes = (attempt + 1) / 2; changes > 0; --changes) tamper(tolls, rooms, random);
            const bool is_slow = attempt == 5;
            std::string output = map + "\n";
            output.append(moves).append(is_slow ? "#wait\n#proof\n" : "#proof\n");
            for (const Toll &toll : tolls) output += spelling.line(toll);
            const Context context(output);
            const bool holds = naively_proves(tolls, static_cast<int>(split(moves, '\n').size()) + is_slow);
            CHECK(holds ? !is_slow : attempt > 0);
            CHECK_HAS(lem_in("check", output).out, holds ? kProved : "KO proof: ");
            ++(holds ? accepted : refused);
        }
    }
};

}  // namespace

TEST(the_proof_over_time_is_judged_as_a_naive_verifier_judges_it) {
    Trial trial{{"r", "@"}};
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const Model model = seed % 3 ? random_scattered(random, 10, 6) : random_changing(random, 8, 6);
        trial.compare(model.text(), model.rooms, random, [&](const Tolls &tolls, int turns) { return naively_proves_over_time(model, tolls, turns); });
    }
    CHECK(trial.accepted > 150 && trial.refused > 300);
}

TEST(a_flyin_proof_is_judged_as_a_naive_verifier_judges_it) {
    Trial trial{{"z", ""}};
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const FlyinModel model = random_flyin(random, 8, 12);
        trial.compare(model.text(), static_cast<int>(model.zones.size()), random,
                      [&](const Tolls &tolls, int turns) { return naively_proves_flyin(model, tolls, turns); });
    }
    CHECK(trial.accepted > 150 && trial.refused > 300);
}

TEST(a_proof_may_list_a_million_tolls_more_than_the_ants) {
    for (const char *map : {"2\n##ant\na 0 0\n##ant\nb 1 0\n##end\nout 2 0\n", "2\na 0 0 [ants=1]\nb 1 0 [ants=1]\nout 2 0 [exit]\n"}) {
        std::string output = std::string(map) + "a-b\nb-out\n\nL1-b L2-out\nL1-out\n#proof\n";
        for (int toll = 0; toll < 1'000'002; ++toll) output += "#toll b @0\n";
        CHECK_HAS(lem_in("check", output).out, " proved\n");
        CHECK_HAS(lem_in("check", output + "#toll b @0\n").out, "KO proof: the tolls are not fewer than the 2 ants");
    }
}

TEST(a_proof_is_swept_up_to_its_limit_and_no_further) {
    const LoadedMap walled("1\n##cycle 01\n##start\na 0 0\n##cycle 001\nb 1 0\n##end\nout 2 0\na-b\nb-out\n");
    CHECK(!proof_is_too_long(&walled.map.colony, 1 << 27));
    CHECK(proof_is_too_long(&walled.map.colony, (1 << 27) + 1));
    const LoadedMap network("1\na 0 0 [ants=1]\nout 1 0 [exit]\nb 2 0\na-out [one-way]\n");
    CHECK(!proof_is_too_long(&network.map.colony, 1 << 26));
    CHECK(proof_is_too_long(&network.map.colony, (1 << 26) + 1));
}
