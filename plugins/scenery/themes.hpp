// The colours of the backdrop at each time of day.
#pragma once

#include "common/palette.hpp"

#include <cstdint>

namespace orchard {

enum class TimeOfDay : std::uint8_t { morning, noon, afternoon, dusk, night };

/// A shape's colour, and that of its edge toward the light.
struct Tones {
    graft::Color body;
    graft::Color lit;
};

struct Theme {
    graft::Color skyTop;
    graft::Color skyMiddle;
    graft::Color skyLow;
    graft::Color sun;
    graft::Vec2 sunAt; ///< in fractions of the view
    Tones clouds;
    Tones mountains;
    Tones hills;
    Tones trees;
    graft::Color shade; ///< laid over the ground
    graft::Color motes; ///< petals, leaves or fireflies
    int stars;
};

[[nodiscard]] constexpr Theme themeOf(TimeOfDay time) {
    using namespace colors;
    switch (time) {
    case TimeOfDay::noon:
        return {.skyTop = azure,
                .skyMiddle = azure,
                .skyLow = haze,
                .sun = white,
                .sunAt = {0.5F, 0.15F},
                .clouds = {mist, white},
                .mountains = {mint, mist},
                .hills = {sage, mint},
                .trees = {moss, sage},
                .shade = faded(white, 0),
                .motes = shoot,
                .stars = 0};
    case TimeOfDay::afternoon:
        return {.skyTop = haze,
                .skyMiddle = mist,
                .skyLow = cream,
                .sun = white,
                .sunAt = {0.66F, 0.28F},
                .clouds = {cream, white},
                .mountains = {straw, white},
                .hills = {peach, straw},
                .trees = {mauve, peach},
                .shade = faded(amber, 22),
                .motes = amber,
                .stars = 0};
    case TimeOfDay::dusk:
        return {.skyTop = plum,
                .skyMiddle = mauve,
                .skyLow = peach,
                .sun = cream,
                .sunAt = {0.68F, 0.42F},
                .clouds = {peach, straw},
                .mountains = {mauve, peach},
                .hills = {plum, mauve},
                .trees = {damson, plum},
                .shade = faded(cherry, 30),
                .motes = gold,
                .stars = 0};
    case TimeOfDay::night:
        return {.skyTop = midnight,
                .skyMiddle = navy,
                .skyLow = cobalt,
                .sun = mist,
                .sunAt = {0.74F, 0.24F},
                .clouds = {navy, cobalt},
                .mountains = {navy, cobalt},
                .hills = {midnight, navy},
                .trees = {pine, moss},
                .shade = faded(midnight, 70),
                .motes = shoot,
                .stars = 60};
    case TimeOfDay::morning:
        break;
    }
    return {.skyTop = azure,
            .skyMiddle = haze,
            .skyLow = mist,
            .sun = cream,
            .sunAt = {0.22F, 0.2F},
            .clouds = {mist, white},
            .mountains = {haze, white},
            .hills = {mint, mist},
            .trees = {sage, mint},
            .shade = faded(white, 0),
            .motes = white,
            .stars = 0};
}

} // namespace orchard
