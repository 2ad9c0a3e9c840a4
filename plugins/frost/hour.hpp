// The colours of the winter sky at each hour.
#pragma once

#include "canopy/weather.hpp"

#include <cstdint>

namespace orchard::frost {

enum class Hour : std::uint8_t { morning, afternoon, dusk, night, thaw };

struct Colouring {
    const char* name;
    Shades air; ///< from the top of the view to the horizon
    Shades peaks;
    Shades clouds;
    Shades limbs;
    graft::Vec2 sunAt;  ///< in fractions of the view; there may be none
    graft::Color shade; ///< laid over the ground
};

[[nodiscard]] constexpr Colouring colouringAt(Hour hour) {
    using namespace colors;
    switch (hour) {
    case Hour::afternoon:
        return {"afternoon",           {pebble, haze, cream}, {pebble, mist, white},
                {pebble, mist, white}, {slate, pebble, mist}, {0.28F, 0.3F},
                faded(white, 0)};
    case Hour::dusk:
        return {"dusk",
                {navy, plum, peach},
                {plum, mauve, peach},
                {plum, mauve, peach},
                {navy, navy, mauve},
                {0.62F, 0.5F},
                faded(plum, 20)};
    case Hour::night:
        return {"night",
                {outline, midnight, navy},
                {midnight, navy, cobalt},
                {midnight, navy, cobalt},
                {outline, midnight, navy},
                {},
                faded(navy, 30)};
    case Hour::thaw:
        return {"thaw",
                {mauve, peach, cream},
                {mauve, straw, white},
                {peach, straw, white},
                {plum, mauve, peach},
                {0.5F, 0.42F},
                faded(gold, 14)};
    case Hour::morning:
        break;
    }
    return {"morning",           {cobalt, azure, peach}, {azure, haze, white},
            {azure, haze, mist}, {cobalt, cobalt, haze}, {0.74F, 0.42F},
            faded(white, 0)};
}

} // namespace orchard::frost
