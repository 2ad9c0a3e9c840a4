#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// One frame.
inline constexpr Sheet keyArt{"key", {14, 9}, R"(
    ..###.........
    .#zzy#........
    #zw#yy#######.
    #z#.#yzzzzzyy#
    #y#.#yxxxyxyx#
    #yy#yx###y#yx#
    .#yxx#..#x#x#.
    ..###....#.#..
    ..............
)"};

} // namespace orchard
