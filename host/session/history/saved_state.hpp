// Undoing what a level has done to the progress that rewinds with the world.
#pragma once

#include "model/progress.hpp"

#include <algorithm>
#include <set>

namespace graft::host {

/// `progress`, with the values of `atLevelStart` for the flags and fields that it names.
[[nodiscard]] inline Progress reverted(Progress progress, const Progress& atLevelStart) {
    const auto revert = [](auto& items, const auto& earlier) {
        std::set<std::string_view> names;
        for (const auto& item : earlier) {
            names.insert(item.name);
        }
        std::erase_if(items, [&](const auto& item) { return names.contains(item.name); });
        items.insert(items.end(), earlier.begin(), earlier.end());
    };
    revert(progress.flags, atLevelStart.flags);
    std::erase_if(progress.flags, [](const SavedFlag& flag) { return flag.value == 0; });
    revert(progress.fields, atLevelStart.fields);
    std::ranges::sort(progress.fields, {}, &NamedValue::name);
    return progress;
}

} // namespace graft::host
