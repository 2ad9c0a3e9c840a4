// A level as plain data, whatever file it came from. It names types but knows none.
#pragma once

#include "base/value.hpp"
#include "world/progress.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

/// A type with properties: one entry of a legend.
struct Stamp {
    std::string type;
    /// Sorted by name. An ability's have its prefix: `gravity.scale`.
    std::vector<NamedValue> properties;
    /// What other objects' properties call it, and what its objects' stable ids are made from:
    /// the entry's `id`, or else its character.
    std::string key;
    /// `file:line:column`, for messages.
    std::string source;
};

struct Level {
    static constexpr std::uint32_t longestSide = 16384;
    static constexpr std::uint32_t mostCells = 1U << 25U;
    static constexpr std::uint32_t mostStamps = 30000;

    std::string name;
    std::string key; ///< its file's name without the extension
    Setup setup;
    /// The level that follows, as its author wrote it; empty if none does.
    std::string next;
    std::string music;                     ///< a tune's name; empty for silence
    std::uint32_t gems = 0;                ///< how many are hidden in it, for the level list
    std::uint32_t background = 0x1b1f33ff; ///< 0xRRGGBBAA
    std::uint32_t viewWidth = 320;
    std::uint32_t viewHeight = 180;
    std::uint32_t cellWidth = 16;
    std::uint32_t cellHeight = 16;
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::vector<Stamp> stamps;
    /// Row by row: 0 is empty, and n is `stamps[n - 1]`.
    std::vector<std::uint16_t> cells;
};

} // namespace graft::host
