#include "libft.h"

#include <algorithm>
#include <random>

#include "harness.hpp"
#include "process.hpp"

static t_slice slice(const std::string &text) { return ft_slice(text.data(), text.size()); }

TEST(numbers_round_trip_and_overflow_is_told_from_malformed) {
    int64_t parsed = 0;
    for (const int64_t value : {INT64_MIN, int64_t{-10}, int64_t{0}, int64_t{9}, int64_t{1} << 31, INT64_MAX}) {
        char text[FT_NUMBER_SIZE];
        const std::string formatted(text, ft_format_number(text, value));
        CHECK_EQ(formatted, std::to_string(value));
        CHECK_EQ(ft_parse_number(slice(formatted), &parsed), FT_NUMBER_OK);
        CHECK_EQ(parsed, value);
    }
    for (const char *text : {"9223372036854775808", "-9223372036854775809", "99999999999999999999"})
        CHECK_EQ(ft_parse_number(ft_string(text), &parsed), FT_NUMBER_TOO_LARGE);
    for (const char *text : {"", "-", "+-1", "1 ", "0x1", "99999999999999999999x"})
        CHECK_EQ(ft_parse_number(ft_string(text), &parsed), FT_NUMBER_MALFORMED);
}

TEST(copy_find_and_equal_work_at_every_size_and_overlap) {
    std::string letters;
    for (char letter = 1; letter < 100; ++letter) letters += letter;
    for (size_t size = 0; size < 50; ++size)
        for (size_t shift = 1; shift < 50; ++shift) {
            std::string text = letters;
            ft_copy(text.data(), text.data() + shift, size);
            CHECK_EQ(text, letters.substr(shift, size) + letters.substr(size));
            CHECK_EQ(ft_find(ft_slice(letters.data(), size), letters[shift]), std::min(size, shift));
            text = letters;
            text[shift] = 0;
            CHECK_EQ(ft_equal(ft_slice(text.data(), size), ft_slice(letters.data(), size)), shift >= size);
        }
}

TEST(sort_agrees_with_the_standard_library) {
    for (unsigned size = 0; size < 100; ++size) {
        std::mt19937 random(size);
        std::vector<int64_t> values(size);
        for (int64_t &value : values) value = static_cast<int64_t>(random() % 50) - 25;
        std::vector<int64_t> sorted = values;
        std::sort(sorted.begin(), sorted.end());
        ft_sort(values.data(), size);
        CHECK(values == sorted);
    }
}

TEST(random_numbers_are_splitmix64) {
    t_random random{0};
    CHECK_EQ(ft_random(&random), 0xe220a8397b1dcdafULL);
    CHECK_EQ(ft_random(&random), 0x6e789e6aa1b965f4ULL);
}

TEST(names_that_collide_under_one_seed_spread_under_another) {
    for (const char *prefix : {"r", "a-name-longer-than-a-word-"}) {
        int colliding = 0, again = 0;
        for (int number = 0; colliding < 200; ++number) {
            const std::string name = prefix + std::to_string(number);
            if (ft_hash(slice(name), 1) % 256 != 0) continue;
            ++colliding;
            again += ft_hash(slice(name), 0x9d2c5680c0ffee11) % 256 == 0;
        }
        CHECK(again < 8);
    }
}

TEST(utf8_is_validated_strictly) {
    for (const uint32_t code : {0x41U, 0xe9U, 0x7ffU, 0x800U, 0xffffU, 0x1f41cU, 0x10ffffU}) {
        char text[4];
        const size_t size = ft_utf8_encode(text, code);
        CHECK_EQ(ft_utf8_size(ft_slice(text, size)), size);
    }
    for (const char *text : {"\x80", "\xc0\xaf", "\xe2\x82", "\xe2(\xa1", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"})
        CHECK_EQ(ft_utf8_size(ft_string(text)), 0U);
}

TEST(utf16_surrogates_survive_any_split_and_a_cut_file_is_not_silent) {
    std::string bytes = "\xff\xfe";
    for (const char16_t unit : std::u16string(u"1\r\n##start\r\na 0 0\r\n##end\r\n\U0001f41c 1 1\r\na-\U0001f41c"))
        bytes.append({static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)});
    Conditions conditions;
    for (conditions.most_read = 1; conditions.most_read < 8; ++conditions.most_read)
        CHECK_HAS(lem_in("", bytes, conditions).out, "\n\nL1-\U0001f41c\n");
    CHECK_HAS(lem_in("", bytes + "x").err, "unknown room \"\U0001f41c\ufffd\"");
}
