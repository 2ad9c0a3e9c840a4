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
    Tones cloudBank;
    float cloudBankRise; ///< of its top over the bottom of the view, in px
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
                .sunAt = {0.5F, 0.12F},
                .clouds = {mist, white},
                .cloudBank = {mist, white},
                .cloudBankRise = 156,
                .mountains = {cobalt, azure},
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
                .sunAt = {0.66F, 0.2F},
                .clouds = {cream, white},
                .cloudBank = {cream, white},
                .cloudBankRise = 142,
                .mountains = {peach, white},
                .hills = {straw, cream},
                .trees = {wood, straw},
                .shade = faded(amber, 22),
                .motes = amber,
                .stars = 0};
    case TimeOfDay::dusk:
        return {.skyTop = plum,
                .skyMiddle = mauve,
                .skyLow = peach,
                .sun = cream,
                .sunAt = {0.68F, 0.36F},
                .clouds = {peach, straw},
                .cloudBank = {peach, straw},
                .cloudBankRise = 124,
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
                .sun = white,
                .sunAt = {0.74F, 0.3F},
                .clouds = {navy, cobalt},
                .cloudBank = {navy, cobalt},
                .cloudBankRise = 132,
                .mountains = {navy, cobalt},
                .hills = {midnight, navy},
                .trees = {pine, moss},
                .shade = faded(midnight, 56),
                .motes = shoot,
                .stars = 60};
    case TimeOfDay::morning:
        break;
    }
    return {.skyTop = azure,
            .skyMiddle = haze,
            .skyLow = cream,
            .sun = cream,
            .sunAt = {0.22F, 0.3F},
            .clouds = {mist, white},
            .cloudBank = {mist, white},
            .cloudBankRise = 128,
            .mountains = {azure, mist},
            .hills = {mint, mist},
            .trees = {sage, mint},
            .shade = faded(white, 0),
            .motes = white,
            .stars = 0};
}

} // namespace orchard
