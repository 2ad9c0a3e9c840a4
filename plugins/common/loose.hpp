// Which bodies springs, zones and the like act on.
#pragma once

#include <graft/vocabulary.hpp>

namespace orchard {

[[nodiscard]] inline bool isLoose(graft::Handle body) {
    return body.hasTag(graft::tags::player) || body.hasTag(graft::tags::enemy) ||
           body.hasTag(graft::tags::movable);
}

} // namespace orchard
