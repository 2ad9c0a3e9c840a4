// An object as a dump shows it.
#pragma once

#include "base/value.hpp"

#include <graft/abi.h>

namespace graft::host {

struct ObjectView {
    std::uint64_t id = 0;
    std::string type;
    graft_rect position{};
    graft_vec2 velocity{};
    std::string state;
    std::int32_t facing = 1;
    bool isPlaceholder = false;
    /// A Reference holds the other object's id here, or 0 if it is gone.
    std::vector<NamedValue> fields;
};

struct WorldView {
    std::vector<ObjectView> objects; ///< by id, without tiles and singletons
    std::vector<ObjectView> singletons;
    std::vector<NamedValue> flags;
    graft_rect camera{};
};

} // namespace graft::host
