#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Passed to the right: the post is on the side that stops.
inline constexpr Sheet wicketArt{"wicket", {16, 16}, R"(
    ............#54#
    ............#on#
    ............#54#
    .....##.....#54#
    .....#e#....#54#
    ..####ee#...#54#
    ..#eeeeee####54#
    ..#dddddd####54#
    ..####dd#...#54#
    .....#d#....#54#
    .....##.....#54#
    ............#54#
    ............#54#
    ............#54#
    ............#on#
    ............#54#
)"};

} // namespace orchard
