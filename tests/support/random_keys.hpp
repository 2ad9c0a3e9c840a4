// Keys as a restless player presses them.
#pragma once

#include "model/input.hpp"

#include <random>

namespace graft::host {

/// Of one player for each tick, with about five changes a second.
[[nodiscard]] inline std::vector<Input> randomKeys(std::uint32_t seed, std::size_t ticks) {
    std::mt19937 dice{seed};
    std::vector<Input> inputs;
    Input held;
    while (inputs.size() < ticks) {
        Input next;
        for (const auto& [name, percent] : {std::pair{"dash", 10U},
                                            {"down", 5U},
                                            {"grab", 5U},
                                            {"jump", 50U},
                                            {"left", 20U},
                                            {"retry", 1U},
                                            {"right", 70U},
                                            {"up", 10U}}) {
            if (dice() % 100 < percent) {
                next.push_back({name, 0, std::ranges::count(held, name, &Action::name) == 0});
            }
        }
        inputs.push_back(next);
        held = std::move(next);
        for (Action& action : held) {
            action.pressed = false;
        }
        inputs.insert(inputs.end(), 3 + dice() % 17, held);
    }
    inputs.resize(ticks);
    return inputs;
}

/// `keys` has each player's, as if each were the first.
[[nodiscard]] inline std::vector<Input> mergedKeys(const std::vector<std::vector<Input>>& keys) {
    std::vector<Input> merged(keys.front().size());
    for (std::size_t tick = 0; tick < merged.size(); ++tick) {
        for (std::size_t player = 0; player < keys.size(); ++player) {
            for (const Action& action : keys[player][tick]) {
                merged[tick].push_back(
                    {action.name, static_cast<std::uint8_t>(player), action.pressed});
            }
        }
        sortActions(merged[tick]);
    }
    return merged;
}

} // namespace graft::host
