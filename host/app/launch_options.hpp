// What the command line asked the window to do.
#pragma once

#include "session/replay/input_source.hpp"

#include <cstdint>
#include <optional>

namespace graft::host {

struct LaunchOptions {
    /// A script or a recording, which plays until it ends. The player then takes over. May be null.
    InputSource* inputSource = nullptr;
    bool quitsWithInputSource = false;
    std::optional<std::uint64_t> tickLimit{};
    /// A recording can follow the player from level to level, but not through the other screens.
    bool isRecorded = false;
    /// An author watches the game while typing in an editor, so losing the focus does not pause it.
    bool ignoresFocus = false;
    /// Each frame of play is one tick, and follows the last at once.
    bool isUnpaced = false;

    [[nodiscard]] bool isUnattended() const { return tickLimit || quitsWithInputSource; }
};

} // namespace graft::host
