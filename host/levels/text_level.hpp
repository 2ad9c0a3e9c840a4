// The reader of text levels: a TOML file with a map of characters and a legend.
#pragma once

#include "model/level.hpp"
#include "os/files.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

namespace graft::host {

inline constexpr std::size_t largestLevelFile = 64 * mebibyte;
inline constexpr std::size_t mostInACell = 8;

class TomlFile;

/// The things that one character puts in a cell, each as a number in `Level::cells`.
using Stack = std::vector<std::uint16_t>;

/// A level whose cells still count on past its prefabs, into the stacks.
struct WrittenLevel {
    Level level;
    std::vector<Stack> stacks;
    std::unordered_map<char32_t, std::uint16_t> numbers; ///< of each character
};

/// Throws an Error that starts with `fileName:line:column`.
[[nodiscard]] Level parseTextLevel(std::string_view bytes, const std::string& fileName);

// Its steps, which throw likewise.
void checkLevelSize(std::string_view bytes, const std::string& fileName);
[[nodiscard]] WrittenLevel readWrittenLevel(const TomlFile& file, const std::string& fileName);
void spreadStacks(Level& level, const std::vector<Stack>& stacks, const std::string& fileName);

} // namespace graft::host
