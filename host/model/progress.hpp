// What outlasts a level, and what a level can be started with.
#pragma once

#include "base/value.hpp"

namespace graft::host {

struct SavedFlag {
    std::string name;
    double value = 0;
    /// The plugin in whose share of the save it counts; empty if that is not known. It is no part
    /// of a world's state.
    std::string owner{};
    friend bool operator==(const SavedFlag& a, const SavedFlag& b) {
        return a.name == b.name && a.value == b.value;
    }
};

struct Progress {
    std::vector<SavedFlag> flags; ///< those of save scope
    /// Singletons' saved fields as `<type>/<field>`, sorted, whether or not a plugin has them now.
    std::vector<NamedValue> fields;
    friend bool operator==(const Progress&, const Progress&) = default;
};

/// For trying out one part of a level.
struct Setup {
    std::vector<SavedFlag> flags; ///< set with level scope, before any object spawns
    std::string start;            ///< the key of the object at which the player starts
    std::uint64_t checkpoint = 0; ///< or its stable id, which is passed over if nothing has it
    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace graft::host
