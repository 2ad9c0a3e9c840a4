// The memory that a world process shares with its shell, which believes none of it.
#pragma once

#include "model/fault.hpp"

namespace graft::host {

struct CrashNote {
    static constexpr std::size_t deepestStack = 48;

    struct Address {
        std::array<char, 120> module; ///< the name of its file, or `graft` for the program
        std::uint64_t offset;
    };

    CallStack calls;

    // Written as the process dies.
    Fault::Kind kind;
    std::array<char, 512> cause;
    std::array<char, 256> type;
    std::uint64_t object;
    std::uint32_t stackDepth;
    std::array<Address, deepestStack> stack;
};

/// Comes before each thing that a plugin prints, and is followed by the plugin's number in decimal
/// and a colon.
inline constexpr char printMark = '\x1e';

} // namespace graft::host
