// For tests that call the modules, and not the command line.
#pragma once
#include <algorithm>
#include <string>

#include "extensions/maps.h"
#include "harness.hpp"

struct OwnedPool {
    t_pool pool{};

    OwnedPool() = default;
    OwnedPool(const OwnedPool &) = delete;
    OwnedPool &operator=(const OwnedPool &) = delete;
    ~OwnedPool() { ft_pool_free(&pool); }

    t_reader reader_of(const std::string &text) {
        t_writer writer;
        t_reader reader;
        ft_writer_open(&writer, &pool, FT_KEEP);
        ft_put(&writer, ft_slice(text.data(), text.size()));
        ft_read_back(&reader, &writer);
        return reader;
    }
};

inline std::string text_of(const t_writer &writer) {
    const t_slice text = ft_written(&writer);
    return {text.data, text.size};
}

inline t_dialect default_dialect() {
    t_dialect dialect;
    dialect_named(&dialect, ft_string("default"));
    return dialect;
}

// A valid map. No lem_in() may run while it lives, since that counts the blocks.
struct LoadedMap : OwnedPool {
    t_map map{};

    explicit LoadedMap(const std::string &text) {
        t_reader reader = reader_of(text);
        const t_dialect dialect = default_dialect();
        CHECK(map_read(&map, &pool, map_source(&reader, &dialect, 0)));
    }
};
