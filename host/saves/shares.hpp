// Each plugin has a share of the save, so that none can push out the player's progress or
// another's.
#pragma once

#include "model/progress.hpp"

#include <set>

namespace graft::host {

/// Room in a save. A flag is one value, and so are a list and each of its items.
struct SaveRoom {
    std::size_t values = 0;
    std::size_t bytes = 0;
};

inline constexpr SaveRoom pluginShare{20'000, std::size_t{2} << 20U};

/// Owns the flags for which no world said who set them.
inline constexpr const char* unknownOwner = "?";

struct Storable {
    Progress progress; ///< sorted by name, with nothing that could not be read back
    std::set<std::string> fullOwners{}; ///< those that had no room for something
};

/// What a save that holds `stored` is to hold of a world's progress, which may be anything. What is
/// in both stays; what is new or larger needs room in its owner's share.
[[nodiscard]] Storable storable(const Progress& fromWorld, const Progress& stored);

/// A world forgets who set its flags whenever it is restored, so this takes them from `earlier`.
[[nodiscard]] Progress withOwners(Progress fromWorld, const Progress& earlier);

} // namespace graft::host
