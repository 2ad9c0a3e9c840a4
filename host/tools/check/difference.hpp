// Where two states of a world differ, in an author's words.
#pragma once

#include <string>
#include <string_view>

namespace graft::host {

struct Difference {
    std::string type; ///< empty unless it lies in an object of the plugin in question
    std::string text; ///< such as "field 'ticks' of demo.drifter is 1, not 60"
};

/// Of two encoded snapshots. It looks at `plugin`'s own objects first, as the likeliest cause.
[[nodiscard]] Difference firstDifference(std::string_view expected, std::string_view actual,
                                         const std::string& plugin);

} // namespace graft::host
