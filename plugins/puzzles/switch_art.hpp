#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Off, then on.
inline constexpr Sheet switchArt{"switch", {14, 13}, R"(
    .###.......... ..........###.
    #srr#......... .........#edd#
    #rrq#......... .........#ddc#
    #rqq#......... .........#dcc#
    .###5#........ ........#5###.
    ...#54#....... .......#54#...
    ....#54#...... ......#54#....
    ....######.... ....######....
    ...#ooooon#... ...#ooooon#...
    ..#oonrrnnn#.. ..#oonddnnn#..
    .#oonnqqnnnt#. .#oonnccnnnt#.
    .#nnnnnnnntt#. .#nnnnnnnntt#.
    .############. .############.
)"};

} // namespace orchard
