#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// The left end, the middle, the right end.
inline constexpr Sheet platformArt{"platform", {8, 8}, R"(
    .####### ######## #######.
    #wooo666 66666665 666wooo#
    #onon555 55555554 555onon#
    #oonn545 55445554 545oonn#
    #onnn444 44444443 444onnn#
    #nnnn333 33333333 333nnnn#
    .####### ######## #######.
    ..#nn#.. ........ ..#nn#..
)"};

} // namespace orchard
