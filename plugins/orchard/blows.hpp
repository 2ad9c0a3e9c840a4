// The two kinds of blow that things in the orchard give way to.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// Broadcast by something heavy that has hit a wall or the ground.
struct Quake {
    static constexpr graft::Name name = "orchard.quake";
};

/// Judged by speed, so that any plugin's dash will do.
[[nodiscard]] inline bool isRamming(graft::Handle who) {
    return graft::abs(who.velocity().x) > 200;
}

} // namespace orchard
