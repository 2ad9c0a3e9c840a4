// Where two states of a world differ, in an author's words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct Difference {
    std::string type; ///< empty unless it lies in an object of a suspect
    std::string text; ///< such as "field 'ticks' of demo.drifter is 1, not 60"
};

/// Of two encoded snapshots, of which `expected` may be a stranger's. It looks first at the objects
/// of the plugins in `suspects`. Throws wire::Malformed.
[[nodiscard]] Difference firstDifference(std::string_view expected, std::string_view actual,
                                         const std::vector<std::string>& suspects);

} // namespace graft::host
