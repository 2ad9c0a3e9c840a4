// What the players do in one tick.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

struct Action {
    std::string name;
    std::uint8_t player = 0;
    bool pressed = false; ///< it went down since the last tick
    friend bool operator==(const Action&, const Action&) = default;
};

/// The actions that are held, sorted by name. A tap shorter than a tick is held for one tick.
using Input = std::vector<Action>;

/// An action that a plugin declares.
struct ActionInfo {
    std::string name;
    std::string defaultKey;
    std::string label{}; ///< empty if it has none
};

} // namespace graft::host
