// A change made to a world from outside, between two ticks: plain data.
#pragma once

#include "base/value.hpp"
#include "model/setting.hpp"

#include <graft/abi.h>

namespace graft::host {

/// One object, by its id, or one singleton, by its type.
struct Subject {
    std::uint64_t id = 0;
    std::string
        singleton{}; // NOLINT(readability-redundant-member-init): so that it may be left out
    friend bool operator==(const Subject&, const Subject&) = default;
};

struct SetField {
    Subject subject;
    std::string field;
    Value value;         ///< a Reference holds the other object's id, or 0
    bool ofBody = false; ///< `position`, `velocity`, `state` or `facing`
};

struct RemoveObject {
    std::uint64_t id = 0;
};

/// An object is centred on `at`, and a tile fills the cell there. The empty type clears that cell.
struct Place {
    std::string type;
    graft_vec2 at{};
};

struct SetFlag {
    std::string flag;
    double value = 0;
    std::uint32_t scope = GRAFT_SCOPE_LEVEL;
};

/// All that the player has chosen. A setting that is not among them takes its default.
struct SetSettings {
    SettingValues values;
};

using Edit = std::variant<SetField, RemoveObject, Place, SetFlag, SetSettings>;

} // namespace graft::host
