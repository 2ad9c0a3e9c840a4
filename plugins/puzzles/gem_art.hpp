#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// A gem, then the outline that one leaves.
inline constexpr Sheet gemArt{"gem", {11, 10}, R"(
    ..#######.. ..mm.m.mm..
    .#wsssvvu#. .m.......m.
    #wwsssvvuu# m.........m
    #vvwwsuutt# ...........
    #svsssvuut# m.........m
    .#vssvvut#. .m.......m.
    ..#vsvut#.. ...........
    ...#svt#... ...m...m...
    ....#u#.... ....m.m....
    .....#..... .....m.....
)"};

} // namespace orchard
