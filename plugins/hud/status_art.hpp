#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// A coin and a clock.
inline constexpr Sheet iconArt{"icons", {9, 9}, R"(
    ...###... ...###...
    ..#zzy#.. ..#www#..
    .#zwyyy#. .#ww#ww#.
    #zwyxyyx# #www#wwl#
    #zyyxyyx# #www##wl#
    #yyyxyyx# #wwwwwwl#
    .#yyyxx#. .#wwwll#.
    ..#xxx#.. ..#lll#..
    ...###... ...###...
)"};

} // namespace orchard
