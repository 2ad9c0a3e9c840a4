#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// A gem, the outline that one leaves, and the empty slot for one.
inline constexpr Sheet gemArt{"gem", {11, 10}, R"(
    ..#######.. ..mm.m.mm.. ..#######..
    .#wsssvvu#. .m.......m. .#ooooooo#.
    #wwsssvvuu# m.........m #oihihihio#
    #vvwwsuutt# ........... #ooooooooo#
    #svsssvuut# m.........m #ohihhhiho#
    .#vssvvut#. .m.......m. .#oihhhio#.
    ..#vsvut#.. ........... ..#ohhho#..
    ...#svt#... ...m...m... ...#oho#...
    ....#u#.... ....m.m.... ....#o#....
    .....#..... .....m..... .....#.....
)"};

} // namespace orchard
