// The reader of text levels: a TOML file with a map of characters and a legend.
#pragma once

#include "model/level.hpp"
#include "os/files.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace graft::host {

inline constexpr std::size_t largestLevelFile = 64 * mebibyte;

/// Throws an Error that starts with `fileName:line:column`.
[[nodiscard]] Level parseTextLevel(std::string_view bytes, const std::string& fileName);

} // namespace graft::host
