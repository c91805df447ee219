// The model and its table of names, from inside.
#include "core/colony/hashtable.h"
#include "core/tags.h"
#include "modules.hpp"

namespace {

struct Names : OwnedPool {
    t_names *set = names_new(&pool);

    t_name prepared(const std::string &text) const { return names_prepare(set, ft_slice(text.data(), text.size())); }

    void add(const std::string &text) {
        const t_name name = prepared(text);
        CHECK(names_add(set, &pool, &name));
    }

    std::string text(int32_t number) const {
        const t_slice name = names_text(set, number);
        return {name.data, name.size};
    }
};

}  // namespace

TEST(a_name_of_up_to_eight_bytes_is_kept_in_its_key) {
    Names names;
    for (size_t size = 1; size <= 9; ++size) {
        names.add(std::string(size, 'a'));
        CHECK_EQ(names.set->long_text.size, size <= 8 ? 0 : size);
    }
}

TEST(a_name_may_begin_or_end_with_a_zero_byte) {
    Names names;
    const std::string texts[] = {"a", {"\0a", 2}, {"a\0", 2}, {"\0", 1}};
    for (const std::string &text : texts) names.add(text);
    for (int number = 0; number < 4; ++number) CHECK_EQ(names.text(number), texts[number]);
}

TEST(names_with_the_same_hash_are_told_apart) {
    Names names;
    const std::string texts[] = {"a-long-name", "a", "another-long-name", "b"};
    for (int number = 0; number < 4; ++number) {
        t_name name = names.prepared(texts[number]);
        name.hash = 0x12345678;
        CHECK(names_add(names.set, &names.pool, &name));
        CHECK_EQ(names_find_prepared(names.set, &name), number);
    }
}

TEST(only_the_sizes_of_long_names_can_be_ruled_out) {
    Names names;
    names.add(std::string(10, 'a'));
    names.add(std::string(12, 'a'));
    for (size_t size = 1; size < 100; ++size) CHECK_EQ(names_may_hold(names.set, size), size <= 8 || size == 10 || size == 12);
}

TEST(a_small_table_grows_fourfold_once_it_is_half_full) {
    Names names;
    for (int count = 1; count <= 129; ++count) {
        names.add(std::to_string(count));
        CHECK_EQ(names.set->mask + 1, count <= 128 ? 256U : 1024U);
    }
}

TEST(only_the_way_from_the_start_to_the_end_has_no_limit) {
    const LoadedMap loaded("9\n##start\ns 0 0\n##end\ne 0 0\na 0 0\ns-e\ns-a\na-e\n");
    CHECK_EQ(colony_way(&loaded.map.colony, 0, 1).capacity, UNLIMITED);
    CHECK_EQ(colony_way(&loaded.map.colony, 0, 2).capacity, 1);
    CHECK_EQ(colony_way(&loaded.map.colony, 2, 1).capacity, 1);
}

TEST(a_tagged_colony_with_no_tunnel_finds_none) {
    const LoadedMap loaded("nb_drones: 1\nstart_hub: s 0 0\nend_hub: e 1 0\n");
    CHECK_EQ(colony_way(&loaded.map.colony, 0, 1).resource, NO_TUNNEL);
}

TEST(the_first_error_keeps_its_line_and_needs_no_hint) {
    OwnedPool owned;
    t_error error;
    t_writer out;
    error_open(&error, &owned.pool);
    ft_writer_open(&out, &owned.pool, FT_KEEP);
    error_set(error_at(&error, 3), ERROR_SELF_LINK, "the first");
    error_set(error_at(&error, 7), ERROR_INVALID, "the second");
    error_put(&out, &error, nullptr);
    CHECK_EQ(text_of(out), "line 3: the first");
}

TEST(a_cell_may_have_the_longest_coordinates) {
    OwnedPool owned;
    t_colony colony;
    colony_open(&colony, &owned.pool);
    colony_add_cell(&colony, &owned.pool, place_at(INT64_MIN, INT64_MIN));
    CHECK(ft_is(colony_name(&colony, 0), "-9223372036854775808_-9223372036854775808"));
}
