// What the terminal and the menus say of a release and of a change, in the player's language.
#pragma once

#include "catalog/change_plan.hpp"

namespace graft::host {

/// Such as `12 KiB`.
[[nodiscard]] std::string sizeText(std::uint64_t bytes);
/// To follow "from".
[[nodiscard]] std::string sourceText(const CatalogId& source);

struct ChangeLine {
    std::string text;
    bool isWarning = false;
};

/// All that the player should know before agreeing, without `ModChange::leftOut`.
[[nodiscard]] std::vector<ChangeLine> describeChange(const ModChange& change,
                                                     const Folders& folders);

} // namespace graft::host
