#include "core/moves.h"
#include "model.hpp"
#include "modules.hpp"
#include "process.hpp"

TEST(the_echo_is_the_clean_form) {
    CHECK_EQ(output_of("", " +1 \n\n\t##start \na\t0  -0\n# two  spaces \n##cycle \t00\n##end\nb  +1 1\n\n a-b"),
             "+1\n##start\na 0 -0\n# two  spaces\n##cycle 00\n##end\nb +1 1\na-b\n\nL1-b\n");
}

TEST(comments_that_mean_something_among_moves_are_not_echoed) {
    CHECK_EQ(output_of("", "1\n#wait\n##start\na 0 0\n#proof\n##end\nb 1 1\n#toll a 3\n#tolls\na-b\n#wait\n#waiter\n"),
             "1\n##start\na 0 0\n##end\nb 1 1\n#tolls\na-b\n#waiter\n\nL1-b\n");
}

TEST(a_toll_word_alone_is_a_comment) {
    const std::string map = "1\n##start\na 0 0\n#toll\n##end\nb 1 1\na-b\n";
    CHECK_EQ(output_of("", map), map + "\nL1-b\n");
}

TEST(a_wait_among_echoed_comments_is_no_turn) {
    const std::string map = "1\n##start\na 0 0\n##end\nb 1 1\na-b\n";
    CHECK_EQ(output_of("check", map + "#note\n#wait\n\nL1-b\n"), "OK turns=1 moves=1 optimum=1\n");
    CHECK_EQ(output_of("check", map + "\n#note\n#wait\nL1-b\n"), "OK turns=2 moves=1 optimum=1\n");
}

TEST(a_comment_may_touch_a_rooms_last_coordinate_in_epitech) {
    CHECK_HAS(output_of("--dialect epitech", "1\n##start\na 0 0#here\n##end\nb 1 1\na-b\n"), "\na 0 0\n##end\n");
}

TEST(only_a_hash_begins_a_comment_in_epitech) {
    CHECK_HAS(lem_in("--dialect epitech", "1\na 0 x #here\n").err, "line 2: the coordinate \"x\" is not a whole number");
}

TEST(a_moves_label_is_not_read_past_the_end_of_its_text) {
    for (size_t size = 0; size <= 5; ++size) CHECK_EQ(moves_label_size(ft_slice("L12-a", size), 'L'), size < 4 ? 0U : 4U);
}

TEST(a_map_may_be_one_byte_under_its_limit) {
    const std::string text = "1\n##start\na 0 0\n##end\nb 1 1\n";
    for (const int under : {0, 1}) {
        OwnedPool owned;
        t_reader reader = owned.reader_of(text);
        reader.taken = MAP_SIZE_LIMIT - static_cast<int64_t>(text.size()) - under;
        const t_dialect dialect = default_dialect();
        t_map map;
        CHECK_EQ(map_read(&map, &owned.pool, map_source(&reader, &dialect, 0)), under == 1);
        CHECK_EQ(map.error.kind, under ? ERROR_NONE : ERROR_PAST_LIMIT);
    }
}

TEST(the_subjects_syntax_keeps_only_what_is_asked_for) {
    const std::string text = "1\n#note\n##start\na 0 0\n##end\nb 1 1\na-b\n";
    for (const int flags : {0, +MAP_ECHO, +MAP_PLACES, +MAP_COMMENTS}) {
        OwnedPool owned;
        t_reader reader = owned.reader_of(text);
        t_dialect dialect;
        t_map map;
        dialect_plain(&dialect);
        CHECK(map_parse(&map, &owned.pool, map_source(&reader, &dialect, flags)));
        CHECK_EQ(map.echo.last.size, flags == MAP_ECHO ? text.size() : 0);
        CHECK_EQ(map.colony.places.size, flags == MAP_PLACES ? 2 * sizeof(t_place) : 0);
        CHECK_EQ(map.comments.size, flags == MAP_COMMENTS ? 6U : 0U);
        CHECK(map.colony.tunnel_index == nullptr);
    }
}

TEST(a_line_that_is_nearly_a_plain_room_is_left_to_the_line_parser) {
    const std::string head = "1\n##start\na 0 0\n##end\nb 1 1\n";
    CHECK_EQ(LoadedMap(head + "#c 2 2\n").map.colony.rooms, 2);
    CHECK_HAS(lem_in("", head + " 2 2\n").err, "line 6: \"2 2\" is neither a room");
    CHECK_HAS(lem_in("", head + "c  2\n").err, "line 6: \"c 2\" is neither a room");
    CHECK_HAS(lem_in("", head + "c - 2\n").err, "line 6: \"c - 2\" holds spaces around the dash");
    CHECK_HAS(lem_in("", head + "c\n2 2\n").err, "line 6: \"c\" is neither a room");
    CHECK_HAS(lem_in("", head + "a-b\nc 2 2\n").err, "line 7: the room \"c\" comes after the first link");
    CHECK_HAS(lem_in("--dialect amazed", head + "c 1 1\na-b\n").err, "line 6: \"c\" has the coordinates of \"b\"");
}

TEST(a_link_of_any_size_is_split_at_a_dash_and_nowhere_else) {
    for (size_t size = 120; size <= 130; ++size) {
        const std::string name = "a-" + std::string(size - 2, 'a'), rooms = "1\n##start\n" + name + " 0 0\n##end\nb 0 0\n";
        CHECK_EQ(output_of("--summary", std::string(rooms).append(name).append("-b\n")), "turns=1 moves=1 routes=1\n");
        CHECK_HAS(lem_in("", std::string(rooms).append(name).append("_b\n")).err, "line 6: link to unknown room \"a\"");
    }
}

TEST(with_name_space_a_line_is_a_room_if_it_ends_in_two_integers) {
    const std::string map =
        "2\n##start\nFront Door 0 0\nBig  Room 1 1 2\n##end\nThe Nest 3 3\nFront Door-Big Room 1\nBig Room 1-The Nest\n";
    const std::string output = output_of("--name-space", map);
    CHECK_HAS(output, "\n\nL1-Big Room 1\nL1-The Nest L2-Big Room 1\nL2-The Nest\n");
    CHECK_EQ(output_of("check --name-space", output), "OK turns=3 moves=4 optimum=3\n");
}

// With one byte a read no line is ever whole in the buffer, so none is taken in a batch.
TEST(batches_of_plain_lines_agree_with_the_line_parser) {
    Conditions trickle;
    trickle.most_read = 1;
    const std::string damage = std::string("-- \t#L\n09+r\x7f\x80") + '\0';
    for (unsigned seed = 0; seed < 3000; ++seed) {
        std::mt19937 random(seed);
        std::string map = random_still(random, 50, 3).text();
        for (int count = pick(random, 0, 2); count > 0; --count) {
            const size_t at = random() % map.size(), replaced = random() % 2;
            map.replace(at, replaced, 1, damage[random() % damage.size()]);
        }
        const Context context(map);
        const char *const options[] = {"", "--name-space", "--dialect 42", "--dialect epitech"};
        const Outcome batched = lem_in(options[seed % 4], map), single = lem_in(options[seed % 4], map, trickle);
        CHECK_EQ(batched.out, single.out);
        CHECK_EQ(batched.err, single.err);
    }
}

TEST(a_link_of_many_dashes_is_split_without_hashing_each_side) {
    const std::string name = "a" + std::string(400000, '-');
    CHECK_EQ(output_of("--summary", "1\n##start\n" + name + " 0 0\n##end\nb 0 0\n" + name + "-b\n"),
             "turns=1 moves=1 routes=1\n");
}

static const char kBase[] = "2\n##start\ndoor 0 0\nhall 1 0\nattic 1 1\n##end\nnest 2 0\ndoor-hall\nhall-nest\n";

TEST(dialect_42_ends_the_map_at_an_empty_or_invalid_line) {
    const std::string base = kBase, rest = "door-attic\nattic-nest\n";
    const Outcome invalid = lem_in("--dialect 42", base + "oops\n" + rest);
    CHECK_EQ(invalid.status, 0);
    CHECK_EQ(invalid.out, output_of("", base));
    CHECK_EQ(invalid.err,
             "WARNING: line 10: \"oops\" is neither a room (name x y) nor a link (a-b); the map ends there\n");
    const Outcome empty = lem_in("--dialect 42", base + "\n" + rest);
    CHECK_EQ(empty.out, invalid.out);
    CHECK_EQ(empty.err, "");
    CHECK_HAS(output_of("--summary", base + "\n" + rest), "turns=2 ");
    CHECK_EQ(output_of("check --dialect 42", base + "oops\n" + rest + invalid.out.substr(base.size())),
             "OK turns=3 moves=4 optimum=3\n");
}

TEST(a_map_that_ends_too_early_blames_the_line) {
    for (const std::string command : {"solve", "view"})
        CHECK_HAS(lem_in(command + " --dialect 42", "1\n##start\na 0 0\n##end\nb 1 1\n\n").err,
                  "; in this dialect the map ends at line 6, which is empty");
    CHECK_EQ(lem_in("--dialect 42", "1\n##start\na 0 0\na 1 1\n##end\nb 1 1\n").err,
             "ERROR: line 4: a second room \"a\"\n");
    CHECK_HAS(lem_in("--dialect 42", "1\n##start\na 0 0\n\n##end\nb 1 1\n").err,
              "line 4: no ##end before the empty line, which ends a map in --dialect 42");
    CHECK_EQ(lem_in("--dialect 42", "1\n##start\na 0 0\n##end\nb 1 1\na-c\na-b\n").err,
             "ERROR: no route from the start \"a\" to the end \"b\"; the map ends at line 6: link to unknown room \"c\"\n");
}

TEST(dialect_01edu_refuses_repeats_and_says_why_on_standard_output) {
    const std::string base = kBase;
    const Outcome repeated = lem_in("--dialect 01edu", base + "hall-door\n");
    CHECK_EQ(repeated.status, 1);
    CHECK_EQ(repeated.out,
             "ERROR: invalid data format, line 10: a second link \"hall-door\", which --dialect 01edu forbids\n");
    CHECK_HAS(lem_in("--dialect 01edu", base + "hall-hall\n").out, "links a room to itself");
    CHECK_EQ(lem_in("--link-self --dialect 01edu", base + "hall-hall\n").status, 0);
}

TEST(dialects_ignore_cycles) {
    for (const std::string dialect : {"42", "01edu", "epitech", "amazed"})
        CHECK_EQ(output_of("--summary --no-comments --dialect " + dialect, read_file("maps/changing/drawbridge.map")),
                 "turns=3 moves=4 routes=1\n");
}

TEST(epitech_and_amazed_print_headings) {
    const std::string map = "2 # ants\n#note\n##start #here\nP1 0 0\nLobby 1 0 #x\n##end\nnest 2 0\nP1-Lobby\nLobby-nest\t#y\n";
    const std::string body =
        "2\n#rooms\n##start\nP1 0 0\nLobby 1 0\n##end\nnest 2 0\n#tunnels\nP1-Lobby\nLobby-nest\n"
        "#moves\nP1-Lobby\nP1-nest P2-Lobby\nP2-nest\n";
    CHECK_EQ(output_of("--dialect epitech", map), "#number_of_ants\n" + body);
    CHECK_EQ(output_of("--dialect amazed", map), "#number_of_robots\n" + body);
    CHECK_EQ(output_of("check --dialect amazed", "#number_of_robots\n" + body), "OK turns=3 moves=4 optimum=3\n");
    const Outcome refused = lem_in("--dialect epitech", "0\n");
    CHECK_EQ(refused.status, 84);
    CHECK_EQ(refused.out, "");
    CHECK_HAS(refused.err, "ERROR: line 1: ");
}
