#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// Whether something is there that weighs on a plate, and that a gate must not close on.
[[nodiscard]] inline bool hasBodyIn(graft::Rect area) {
    const auto has = [&](graft::Name tag) { return !graft::game().objectsIn(area, tag).empty(); };
    return has(graft::tags::player) || has(graft::tags::enemy) || has(graft::tags::movable);
}

} // namespace orchard
