#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// A gem, the outline that one leaves, and the empty slot for one.
inline constexpr Sheet gemArt{"gem", {11, 10}, R"(
    ..#######.. ..mm.m.mm.. ..#######..
    .#wsssvvu#. .m.......m. .#nnnnttt#.
    #wwsssvvuu# m.........m #nnnnntttt#
    #vvwwsuutt# ........... #ttnnntttt#
    #svsssvuut# m.........m #ntnnntttt#
    .#vssvvut#. .m.......m. .#tnntttt#.
    ..#vsvut#.. ........... ..#tnttt#..
    ...#svt#... ...m...m... ...#ntt#...
    ....#u#.... ....m.m.... ....#t#....
    .....#..... .....m..... .....#.....
)"};

} // namespace orchard
