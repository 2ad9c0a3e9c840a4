// The legend of a text level: what each character of the map stands for.
#pragma once

#include "formats/toml_file.hpp"
#include "model/level.hpp"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace graft::host {

struct Legend {
    /// In the order of their characters' code points, however the file orders them.
    std::vector<Prefab> prefabs;
    /// Each character's entry in `Level::cells`.
    std::unordered_map<char32_t, std::uint16_t> cells{{U'.', 0}, {U' ', 0}};
};

[[nodiscard]] Legend readLegend(const TomlFile& file, const toml::node& legend);

} // namespace graft::host
