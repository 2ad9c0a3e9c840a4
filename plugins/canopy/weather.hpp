// The colours of the sky in each weather.
#pragma once

#include "common/palette.hpp"

#include <cstdint>

namespace orchard {

enum class Weather : std::uint8_t { day, afternoon, dusk, storm, moon, sunrise };

struct Shades {
    graft::Color dark;
    graft::Color middle;
    graft::Color light;
};

struct Outlook {
    const char* name;
    Shades air; ///< from the top of the view to the horizon
    Shades clouds;
    Shades crowns;
    Shades trees;
    graft::Vec2 sunAt; ///< in fractions of the view; there may be none
    graft::Color sun;
    graft::Color shade; ///< laid over the ground
    bool isStormy = false;
};

[[nodiscard]] constexpr Outlook outlookOf(Weather weather) {
    using namespace colors;
    constexpr graft::Color clear = faded(white, 0);
    switch (weather) {
    case Weather::afternoon:
        return {"afternoon",
                {azure, haze, cream},
                {straw, cream, white},
                {mint, mint, mist},
                {sage, sage, mint},
                {0.3F, 0.36F},
                white,
                clear};
    case Weather::dusk:
        return {"dusk",
                {damson, plum, mauve},
                {mauve, peach, straw},
                {plum, plum, mauve},
                {navy, damson, plum},
                {0.7F, 0.6F},
                gold,
                faded(plum, 24)};
    case Weather::storm:
        return {"storm",
                {midnight, navy, cobalt},
                {navy, slate, pebble},
                {navy, navy, cobalt},
                {midnight, midnight, navy},
                {},
                clear,
                faded(navy, 50),
                true};
    case Weather::moon:
        return {"moon",
                {outline, pine, moss},
                {pine, sage, mint},
                {pine, pine, moss},
                {outline, midnight, pine},
                {0.5F, 0.36F},
                mist,
                faded(midnight, 30),
                true};
    case Weather::sunrise:
        return {"sunrise",
                {mauve, peach, cream},
                {peach, straw, white},
                {peach, peach, straw},
                {plum, mauve, peach},
                {0.5F, 0.58F},
                white,
                faded(gold, 14)};
    case Weather::day:
        break;
    }
    return {"day",
            {cobalt, azure, haze},
            {haze, mist, white},
            {mint, mint, mist},
            {sage, sage, mint},
            {0.76F, 0.24F},
            cream,
            clear};
}

} // namespace orchard
