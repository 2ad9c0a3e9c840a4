// What a player's own save gets from a world that runs on somebody else's progress.
#pragma once

#include "model/progress.hpp"

#include <algorithm>

namespace graft::host {

/// `own`, with what that world has gained between `before` and `after`. A flag rises by as much as
/// it rose there, but not past its value there, since it may count something that the player had
/// found already. Nothing is lowered, and a saved field is taken only if the player has none.
[[nodiscard]] inline Progress withEarnings(Progress own, const Progress& before,
                                           const Progress& after) {
    for (const SavedFlag& flag : after.flags) {
        const auto earlier = std::ranges::find(before.flags, flag.name, &SavedFlag::name);
        const double gain = flag.value - (earlier != before.flags.end() ? earlier->value : 0);
        if (!(gain > 0 && flag.value > 0)) {
            continue;
        }
        if (const auto kept = std::ranges::find(own.flags, flag.name, &SavedFlag::name);
            kept != own.flags.end()) {
            kept->value = std::max(kept->value, std::min(flag.value, kept->value + gain));
        } else {
            own.flags.push_back({flag.name, std::min(flag.value, gain), flag.owner});
        }
    }
    for (const NamedValue& field : after.fields) {
        if (std::ranges::count(before.fields, field) == 0 &&
            std::ranges::count(own.fields, field.name, &NamedValue::name) == 0) {
            own.fields.push_back(field);
        }
    }
    std::ranges::sort(own.flags, {}, &SavedFlag::name);
    std::ranges::sort(own.fields, {}, &NamedValue::name);
    return own;
}

} // namespace graft::host
